#include "diagnose.h"

#include "literal.h"
#include "report.h"

#include <ctype.h>
#include <string.h>

static const char *text_at(Place place)
{
    return place.source->lines.bytes + place.offset;
}

static size_t digit_run(const char *string)
{
    return strspn(string, "0123456789");
}

static bool is_end(TokenKind kind)
{
    return kind == TOKEN_LINE_END || kind == TOKEN_INPUT_END || kind == TOKEN_NEXT_ARGUMENT;
}

Status diagnose_missing_value(const Token *token)
{
    if (is_end(token->kind)) {
        return report_at(token->place, STATUS_SYNTAX, "expected a value, but the %s ends here",
                         token->kind == TOKEN_NEXT_ARGUMENT ? "argument" : "line");
    }
    const size_t length = token->kind == TOKEN_OPERATOR ? strlen(token->op->symbol) : 1;
    return report_at(token->place, STATUS_SYNTAX, "expected a value before '%.*s'", (int)length,
                     text_at(token->place));
}

static Status report_comma_in_number(Place comma, const char *alternative)
{
    return report_at(comma, STATUS_SYNTAX,
                     "a comma in a number: write thousands as 1000 or 1_000%s", alternative);
}

Status check_argument_comma(Place comma)
{
    const char *at = text_at(comma);
    size_t before = 0;
    while (before < comma.offset && isalnum((unsigned char)*(at - before - 1))) {
        before++;
    }
    const bool after_group = before >= 1 && before <= 3 && digit_run(at - before) == before;
    if (after_group && at[1] == '0' && digit_run(at + 1) == 3 && !isalpha((unsigned char)at[4])) {
        return report_comma_in_number(comma, ", or put a space after a comma between arguments");
    }
    return STATUS_OK;
}

Status diagnose_after_value(const Token *token, TokenKind previous)
{
    const Place place = token->place;
    const char *at = text_at(place);
    if (previous == TOKEN_NUMBER && token->kind == TOKEN_NUMBER) {
        return report_at(place, STATUS_SYNTAX,
                         "two numbers side by side: put an operator between them, or join them");
    }
    if (previous == TOKEN_NUMBER && token->kind == TOKEN_COMMA && isdigit((unsigned char)at[1])) {
        return report_comma_in_number(place, "; there are no fractions");
    }
    switch (token->kind) {
    case TOKEN_COMMA:
        return report_at(place, STATUS_SYNTAX, "a comma only separates a function's arguments");
    case TOKEN_CLOSE:
        return report_at(place, STATUS_SYNTAX, "this ')' has no '('");
    case TOKEN_SEMICOLON:
        return report_at(place, STATUS_SYNTAX, "';' cannot stand in parentheses or an argument");
    case TOKEN_NAME:
        if (function_find(token->word) != NULL) {
            const Function *function = function_find(token->word);
            return report_at(place, STATUS_SYNTAX, "expected an operator before %s(%s), a function",
                             function->name, function->parameters);
        }
        break;
    default:
        break;
    }
    return report_at(place, STATUS_SYNTAX, "expected an operator");
}

Status diagnose_unknown_name(const Token *name, int input_radix)
{
    const char *word = name->word;
    const char *cut = strlen(word) > QUOTED_LENGTH ? "..." : "";
    const Function *nearest = function_nearest(word);
    if (nearest != NULL) {
        return report_at(name->place, STATUS_SYNTAX, "unknown name '%s'; did you mean '%s'?", word,
                         nearest->name);
    }
    if (input_radix > 10 && !literal_is_digits(word, input_radix)) {
        return report_at(name->place, STATUS_SYNTAX,
                         "unknown name '%.*s%s', with a character that is not a digit in radix %d",
                         QUOTED_LENGTH, word, cut, input_radix);
    }
    const bool may_be_hex = input_radix == 10 && literal_is_digits(word, 16);
    return report_at(name->place, STATUS_SYNTAX, "unknown name '%.*s%s'; %s", QUOTED_LENGTH, word,
                     cut, may_be_hex ? "hexadecimal needs 0x or -i 16" : "--help lists the names");
}

Status diagnose_missing_call(const Function *function, Place place)
{
    return report_at(place, STATUS_SYNTAX, "'%s' is a function: write %s(%s)", function->name,
                     function->name, function->parameters);
}

Status diagnose_argument_count(const Function *function, size_t count, Place place)
{
    return report_at(place, STATUS_SYNTAX, "%s(%s) takes %s%zu argument%s, not %zu", function->name,
                     function->parameters, function->max_args == ANY_COUNT ? "at least " : "",
                     function->min_args, function->min_args == 1 ? "" : "s", count);
}
