#include "diagnose.h"

#include "radix.h"
#include "report.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char misplaced_quotes[] =
    "quotes go after a radix, as in 16#\"00:c3\", or around the file name of read";

static size_t digit_run(const char *string)
{
    return strspn(string, DECIMAL_DIGITS);
}

static bool is_end(TokenKind kind)
{
    return kind == TOKEN_LINE_END || kind == TOKEN_INPUT_END || kind == TOKEN_NEXT_ARGUMENT;
}

static const char *character_hint(uint32_t code)
{
    switch (code) {
    case '\033':
        return ", which starts a terminal's colour code";
    case '\'':
    case 0x2018:
    case 0x2019:
        return "; quotes are double, and thousands are written 1000 or 1_000";
    case 0x2026:
        return ", an ellipsis: digits are missing";
    case 0xb2:
    case 0xb3:
        return "; write a power with ^";
    default:
        return "";
    }
}

Status diagnose_character(Place place)
{
    uint32_t code;
    if (utf8_decode(text_at(place), &code) == 0) {
        return report_at(place, STATUS_SYNTAX, "byte 0x%02x is not UTF-8 text",
                         (unsigned char)*text_at(place));
    }
    if (code == '.') {
        return report_at(place, STATUS_SYNTAX,
                         "a decimal point: tmcalc has integers only, no fractions");
    }
    if (code > ' ' && code < 0x7f) {
        return report_at(place, STATUS_SYNTAX, "unexpected character '%c'%s", (char)code,
                         character_hint(code));
    }
    return report_at(place, STATUS_SYNTAX, "unexpected character U+%04" PRIX32 "%s", code,
                     character_hint(code));
}

Status diagnose_base64(Place place, const char *advice)
{
    return report_at(place, STATUS_SYNTAX,
                     "'%c' is not a digit: radix 64 is not Base64, and its digits run "
                     "0-9A-Za-z+/%s",
                     *text_at(place), advice);
}

static Status report_stray_modulus(Place place)
{
    return report_at(place, STATUS_SYNTAX,
                     "'(mod m)' only follows a == b or a != b; for a residue write a mod m");
}

Status diagnose_missing_value(const Token *token)
{
    if (token->kind == TOKEN_MODULUS) {
        return report_stray_modulus(token->place);
    }
    if (is_end(token->kind)) {
        return report_at(token->place, STATUS_SYNTAX, "expected a value, but the %s ends here",
                         token->kind == TOKEN_NEXT_ARGUMENT ? "argument" : "line");
    }
    if (token->kind == TOKEN_STRING) {
        return report_at(token->place, STATUS_SYNTAX, "%s", misplaced_quotes);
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
                         "two numbers side by side: put an operator between them, or quote them "
                         "as one, as in 16#\"FFFF C90F\"");
    }
    if (previous == TOKEN_NUMBER && token->kind == TOKEN_COMMA && isdigit((unsigned char)at[1])) {
        return report_comma_in_number(place, "; there are no fractions");
    }
    switch (token->kind) {
    case TOKEN_COMMA:
        return report_at(place, STATUS_SYNTAX, "a comma only separates a function's arguments");
    case TOKEN_COLON:
        return report_at(place, STATUS_SYNTAX,
                         "this ':' has no '?'; digits with colons need quotes, as in 16#\"00:c3\"");
    case TOKEN_ASSIGN:
        return report_at(place, STATUS_SYNTAX,
                         "'=' only follows a name at the start of a statement; '==' compares");
    case TOKEN_STRING:
        return report_at(place, STATUS_SYNTAX, "%s", misplaced_quotes);
    case TOKEN_MODULUS:
        return report_stray_modulus(place);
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
