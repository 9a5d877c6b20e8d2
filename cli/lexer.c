/* Every line of a source ends in '\n', so a scan within a line needs no other bound. */
#include "lexer.h"

#include "literal.h"
#include "report.h"

#include <ctype.h>
#include <inttypes.h>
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

static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* With the no-break and typographic spaces of pasted text. */
static bool is_blank(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\f' || code == '\v' || code == 0xa0 ||
           (code >= 0x2000 && code <= 0x200a) || code == 0x202f;
}

/* The bytes of white space that start a string. */
static size_t blank_length(const char *string)
{
    const char *at = string;
    uint32_t code;
    for (size_t length; (length = utf8_decode(at, &code)) > 0 && is_blank(code);) {
        at += length;
    }
    return (size_t)(at - string);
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
        size_t count = 0;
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

/* Whether the cursor is at the # of 36#zz and not at a comment. After a possible radix it
 * counts even with no digit to follow, so that "16# ff" is an error and not 16. */
static bool at_radix_mark(const Lexer *lexer)
{
    const char *word = lexer->word.bytes;
    return *cursor(lexer) == '#' && word[strspn(word, "0123456789")] == '\0' &&
           (literal_radix(word) != 0 || is_word_character(cursor(lexer)[1]) ||
            cursor(lexer)[1] == '"');
}

static Status scan_word(Lexer *lexer, Token *token)
{
    lexer->word.length = 0;
    Status status = take_word_characters(lexer);
    if (status == STATUS_OK && at_radix_mark(lexer) && (status = take(lexer, 1)) == STATUS_OK) {
        status = take_word_characters(lexer);
        if (status == STATUS_OK && *cursor(lexer) == '"') {
            return report_at(here(lexer), STATUS_SYNTAX, "a number cannot be quoted");
        }
    }
    if (status != STATUS_OK) {
        return status;
    }
    token->word = lexer->word.bytes;
    const bool called = cursor(lexer)[blank_length(cursor(lexer))] == '(';
    const bool number = isdigit((unsigned char)token->word[0]) ||
                        (!called && literal_is_digits(token->word, lexer->input_radix));
    token->kind = number ? TOKEN_NUMBER : TOKEN_NAME;
    return STATUS_OK;
}

static Status report_stray_character(const Lexer *lexer)
{
    uint32_t code;
    if (utf8_decode(cursor(lexer), &code) == 0) {
        return report_at(here(lexer), STATUS_SYNTAX, "byte 0x%02x is not UTF-8 text",
                         (unsigned char)*cursor(lexer));
    }
    if (code == '.') {
        return report_at(here(lexer), STATUS_SYNTAX,
                         "a decimal point: tmcalc has integers only, no fractions");
    }
    if (code > ' ' && code < 0x7f) {
        return report_at(here(lexer), STATUS_SYNTAX, "unexpected character '%c'%s", (char)code,
                         code == '=' ? "; '==' compares" : "");
    }
    return report_at(here(lexer), STATUS_SYNTAX, "unexpected character U+%04" PRIX32 "%s", code,
                     code == '\033' ? ", which starts a terminal's colour code" : "");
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
        return report_stray_character(lexer);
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
    return scan_punctuation(lexer, token);
}

void lexer_drop_read_lines(Lexer *lexer)
{
    if (lines_used_up(lexer)) {
        source_drop_lines(lexer->source);
        lexer->offset = 0;
    }
}

void lexer_free(Lexer *lexer)
{
    text_free(&lexer->word);
}
