/* Every line of a source ends in '\n', so a scan within a line needs no other bound. */
#include "lexer.h"

#include "diagnose.h"
#include "extent.h"
#include "literal.h"
#include "radix.h"
#include "report.h"

#include <ctype.h>
#include <string.h>

static const char *cursor(const Lexer *lexer)
{
    return lexer->source->lines.bytes + lexer->offset;
}

static Place here(const Lexer *lexer)
{
    return (Place){lexer->source, lexer->offset};
}

static bool lines_used_up(const Lexer *lexer)
{
    return lexer->offset == lexer->source->lines.length;
}

/* Passes over a backslash and its line end. Input that stops there has been cut short. */
static Status continue_line(Lexer *lexer)
{
    const Place backslash = here(lexer);
    lexer->offset += 1 + blank_length(cursor(lexer) + 1);
    if (*cursor(lexer) != '\n') {
        return report_at(backslash, STATUS_SYNTAX, "'\\' must be the last thing on its line");
    }
    lexer->offset++;
    const Status status = source_add_line(lexer->source);
    if (status == STATUS_OK && lines_used_up(lexer)) {
        return report_at(backslash, STATUS_SYNTAX, "the input ends after '\\'");
    }
    return status;
}

/* Stops at a token, or with the lines used up at the end of the input. */
static Status skip_to_token(Lexer *lexer)
{
    Status status = STATUS_OK;
    while (status == STATUS_OK) {
        if (lines_used_up(lexer)) {
            status = source_add_line(lexer->source);
            if (status != STATUS_OK || lines_used_up(lexer)) {
                break;
            }
        }
        lexer->offset += blank_length(cursor(lexer));
        if (*cursor(lexer) == '#') {
            /* strcspn also stops at an ARGUMENT_SEPARATOR. */
            lexer->offset += strcspn(cursor(lexer), "\n");
        } else if (*cursor(lexer) == '\\') {
            status = continue_line(lexer);
        } else if (*cursor(lexer) == '\n' && lexer->open > 0) {
            lexer->offset++;
        } else {
            break;
        }
    }
    return status;
}

static Status take(Lexer *lexer, size_t count)
{
    if (!text_append(&lexer->word, cursor(lexer), count)) {
        return report_no_memory();
    }
    lexer->offset += count;
    return STATUS_OK;
}

/* Adds letters, digits and underscores to the word, across continuations. */
static Status take_word_characters(Lexer *lexer)
{
    Status status = STATUS_OK;
    while (status == STATUS_OK) {
        /* Most long words are decimal, and strspn takes many bytes in a step. */
        size_t count = strspn(cursor(lexer), DECIMAL_DIGITS);
        while (is_word_character(cursor(lexer)[count])) {
            count++;
        }
        if ((status = take(lexer, count)) != STATUS_OK || *cursor(lexer) != '\\') {
            break;
        }
        status = continue_line(lexer);
    }
    return status;
}

/* Passes from an opening quote to the closing one, over any line ends. */
static Status find_closing_quote(Lexer *lexer)
{
    const Place opening = here(lexer);
    lexer->offset += quote_length(cursor(lexer));
    for (;; lexer->offset++) {
        const Status status = lines_used_up(lexer) ? source_add_line(lexer->source) : STATUS_OK;
        if (status != STATUS_OK) {
            return status;
        }
        if (lines_used_up(lexer) || *cursor(lexer) == ARGUMENT_SEPARATOR) {
            return report_at(opening, STATUS_SYNTAX, "this quote is never closed");
        }
        if (quote_length(cursor(lexer)) > 0) {
            return STATUS_OK;
        }
    }
}

static Status scan_string(Lexer *lexer, Token *token)
{
    const size_t start = lexer->offset + quote_length(cursor(lexer));
    const Status status = find_closing_quote(lexer);
    if (status != STATUS_OK) {
        return status;
    }
    lexer->word.length = 0;
    if (!text_append(&lexer->word, lexer->source->lines.bytes + start, lexer->offset - start)) {
        return report_no_memory();
    }
    lexer->offset += quote_length(cursor(lexer));
    token->kind = TOKEN_STRING;
    token->word = lexer->word.bytes;
    return STATUS_OK;
}

static bool at_radix_mark(const Lexer *lexer)
{
    const char *word = lexer->word.bytes;
    return *cursor(lexer) == '#' && word[strspn(word, DECIMAL_DIGITS)] == '\0';
}

/* From the # on. Quoted digits stay in the source, where literal_read finds them. */
static Status take_marked_digits(Lexer *lexer)
{
    Status status;
    if ((status = take(lexer, 1)) != STATUS_OK ||
        (status = take_word_characters(lexer)) != STATUS_OK ||
        lexer->word.bytes[lexer->word.length - 1] != '#' || quote_length(cursor(lexer)) == 0 ||
        (status = find_closing_quote(lexer)) != STATUS_OK) {
        return status;
    }
    lexer->offset += quote_length(cursor(lexer));
    return text_append(&lexer->word, "\"", 1) ? STATUS_OK : report_no_memory();
}

/* Whether the parentheses that open at `at` close on this line and hold no list. */
static bool encloses_one_value(const char *at)
{
    bool quoted = false;
    for (size_t depth = 0; *at != '\n' && *at != ARGUMENT_SEPARATOR; at++) {
        if (quote_length(at) > 0) {
            quoted = !quoted;
        } else if (quoted) {
            continue;
        } else if ((*at == ',' && depth == 1) || (*at == '#' && !is_word_character(at[-1]))) {
            return false;
        } else if (*at == '(') {
            depth++;
        } else if (*at == ')' && --depth == 0) {
            return true;
        }
    }
    return false;
}

/* The length of the "(mod" that opens a congruence's modulus at `at`, or 0. Only the comma tells
 * the call in f(mod(a, m)) from the modulus in a == b (mod (p - 1)). */
static size_t modulus_opening_length(const char *at)
{
    if (*at != '(') {
        return 0;
    }
    const char *word = at + 1 + blank_length(at + 1);
    const size_t length = strlen(mod_operator.symbol);
    if (strncmp(word, mod_operator.symbol, length) != 0) {
        return 0;
    }
    const char *end = word + length, *next = end + blank_length(end);
    const bool may_be_call = *next == '(' && !encloses_one_value(next);
    return is_word_character(*end) || *end == '\\' || may_be_call ? 0 : (size_t)(end - at);
}

static bool is_number(const Lexer *lexer, const char *word)
{
    if (isdigit((unsigned char)word[0])) {
        return true;
    }
    const char *next = cursor(lexer) + blank_length(cursor(lexer));
    return literal_is_digits(word, lexer->input_radix) && strcmp(word, mod_operator.symbol) != 0 &&
           (*next != '(' || modulus_opening_length(next) > 0);
}

/* Refuses what touches the end of a number and would pass for a comment or an operator, although
 * its writer meant it as a part of the number. */
static Status check_number_end(const Lexer *lexer, const char *word)
{
    const char *at = cursor(lexer);
    if (*at == '#') {
        return report_at(here(lexer), STATUS_SYNTAX,
                         "'#' directly after a number: a radix is plain decimal, as in 16#ff, and "
                         "a comment needs a space before it");
    }
    const bool goes_on = *at == '=' || (*at == '-' && (is_word_character(at[1]) || at[1] == '-'));
    if (goes_on && literal_is_bare_radix_64(word, lexer->input_radix)) {
        return diagnose_base64(here(lexer), "; an operator needs a space before it");
    }
    return STATUS_OK;
}

static Status scan_word(Lexer *lexer, Token *token)
{
    lexer->word.length = 0;
    Status status = take_word_characters(lexer);
    if (status == STATUS_OK && at_radix_mark(lexer)) {
        status = take_marked_digits(lexer);
    }
    if (status != STATUS_OK) {
        return status;
    }
    token->word = lexer->word.bytes;
    token->kind = is_number(lexer, token->word) ? TOKEN_NUMBER : TOKEN_NAME;
    return token->kind == TOKEN_NUMBER ? check_number_end(lexer, token->word) : STATUS_OK;
}

static Status scan_punctuation(Lexer *lexer, Token *token)
{
    switch (*cursor(lexer)) {
    case '(':
        token->kind = TOKEN_OPEN;
        lexer->open++;
        break;
    case ')':
        token->kind = TOKEN_CLOSE;
        lexer->open -= lexer->open > 0 ? 1 : 0;
        break;
    case ',':
        token->kind = TOKEN_COMMA;
        break;
    case '=':
        token->kind = TOKEN_ASSIGN;
        break;
    case '?':
        token->kind = TOKEN_QUESTION;
        break;
    case ':':
        token->kind = TOKEN_COLON;
        break;
    case ';':
        token->kind = TOKEN_SEMICOLON;
        break;
    case ARGUMENT_SEPARATOR:
        token->kind = TOKEN_NEXT_ARGUMENT;
        break;
    case '\n':
        token->kind = TOKEN_LINE_END;
        break;
    default:
        return diagnose_character(here(lexer));
    }
    lexer->offset++;
    return STATUS_OK;
}

Status lexer_next(Lexer *lexer, Token *token)
{
    const Status status = skip_to_token(lexer);
    *token = (Token){.kind = TOKEN_INPUT_END, .place = here(lexer)};
    if (status != STATUS_OK) {
        return status;
    }
    if (lines_used_up(lexer)) {
        /* A message points at the end of the last line. */
        token->place.offset -= lexer->offset > 0 ? 1 : 0;
        return STATUS_OK;
    }
    if (is_word_character(*cursor(lexer))) {
        return scan_word(lexer, token);
    }
    if ((token->op = operator_at(cursor(lexer))) != NULL) {
        token->kind = TOKEN_OPERATOR;
        lexer->offset += strlen(token->op->symbol);
        return STATUS_OK;
    }
    const size_t opening = modulus_opening_length(cursor(lexer));
    if (opening > 0) {
        token->kind = TOKEN_MODULUS;
        lexer->offset += opening;
        lexer->open++;
        return STATUS_OK;
    }
    return quote_length(cursor(lexer)) > 0 ? scan_string(lexer, token)
                                           : scan_punctuation(lexer, token);
}

void lexer_drop_read_lines(Lexer *lexer)
{
    if (lines_used_up(lexer)) {
        source_drop_lines(lexer->source);
        lexer->offset = 0;
    }
}

/* The lexer takes no line before it needs one, so the lines in use end within the broken
 * statement or with it. */
void lexer_skip_line(Lexer *lexer)
{
    Source *source = lexer->source;
    const size_t first_unseen = source->next_line;
    Extent extent = {.input_radix = lexer->input_radix};
    while (source->lines.length > 0) {
        extent_scan(&extent, source->lines.bytes, source->lines.length);
        source_drop_lines(source);
        if (!extent_is_open(&extent) || source_add_line(source) != STATUS_OK) {
            break;
        }
    }
    if (extent_is_open(&extent) && source->next_line > first_unseen) {
        report(STATUS_SYNTAX,
               "%s:%zu: nothing from here on was run: the broken statement never ends",
               source->name, first_unseen);
    }
    lexer->offset = 0;
    lexer->open = 0;
}

bool lexer_is_unfinished(const char *text, int input_radix)
{
    Extent extent = {.input_radix = input_radix};
    extent_scan(&extent, text, strlen(text));
    return extent_is_open(&extent);
}

void lexer_free(Lexer *lexer)
{
    text_free(&lexer->word);
}
