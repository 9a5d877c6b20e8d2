#include "literal.h"

#include "diagnose.h"
#include "numeral.h"
#include "radix.h"
#include "report.h"
#include "size.h"

#include <stdlib.h>
#include <string.h>

#define COMMENT_HINT "; a comment after a number needs a space before it"

typedef struct {
    const char *word;
    Place place;
    int max_bits;
} Literal;

/* Passes over digits and underscores. */
static const char *skip_digits(const char *at, int radix)
{
    while (is_digit(*at, radix) || *at == '_') {
        at++;
    }
    return at;
}

bool literal_is_digits(const char *word, int radix)
{
    return *skip_digits(word, radix) == '\0' && word[0] != '_';
}

int literal_radix(const char *digits)
{
    const unsigned long radix = strtoul(digits, NULL, 10);
    return radix >= MIN_RADIX && radix <= MAX_RADIX ? (int)radix : 0;
}

bool literal_is_bare_radix_64(const char *word, int input_radix)
{
    const char *hash = strchr(word, '#');
    return hash != NULL ? hash[1] != '"' && literal_radix(word) == MAX_RADIX
                        : input_radix == MAX_RADIX;
}

/* Where a character of the word is in the source, which still has the continuations. */
static Place place_of(const Literal *literal, const char *character)
{
    Place place = literal->place;
    const char *text = place.source->lines.bytes;
    for (const char *at = literal->word; at < character; at++) {
        place.offset++;
        while (at[1] != '\0' && text[place.offset] == '\\') {
            place.offset += strcspn(text + place.offset, "\n") + 1;
        }
    }
    return place;
}

static Status check_digits(const Literal *literal, const char *start, const char *end, int radix)
{
    if (start == end) {
        return report_at(place_of(literal, end), STATUS_SYNTAX, "expected digits after '%.*s'%s",
                         QUOTED_LENGTH, literal->word, end[-1] == '#' ? COMMENT_HINT : "");
    }
    for (const char *at = start; at < end; at++) {
        if (*at == '_' && radix == MAX_RADIX) {
            return diagnose_base64(place_of(literal, at), "");
        }
        if (*at == '_' && (at == start || at + 1 == end || at[1] == '_')) {
            return report_at(place_of(literal, at), STATUS_SYNTAX,
                             "'_' must stand between two digits");
        }
        if (*at != '_' && !is_digit(*at, radix)) {
            const bool may_be_hex = start == literal->word && *skip_digits(start, 16) == '\0';
            return report_at(place_of(literal, at), STATUS_SYNTAX,
                             "'%c' is not a digit in radix %d%s", *at, radix,
                             may_be_hex && radix == 10 ? "; hexadecimal needs 0x or -i 16" : "");
        }
    }
    return STATUS_OK;
}

/* Reads the part of the word in [start, end). */
static Status read_digits(const Literal *literal, const char *start, const char *end, int radix,
                          mp_int *value)
{
    /* Nearly every number is plain digits, which the library checks as it reads them. */
    if (*end == '\0' && !numeral_exceeds((size_t)(end - start), radix, literal->max_bits) &&
        mp_read_radix(value, start, radix) == MP_OKAY) {
        return STATUS_OK;
    }
    Status status = check_digits(literal, start, end, radix);
    if (status != STATUS_OK) {
        return status;
    }
    while (start + 1 < end && (*start == '0' || *start == '_')) {
        start++;
    }
    char *digits = malloc((size_t)(end - start) + 1);
    if (digits == NULL) {
        return report_no_memory();
    }
    size_t count = 0;
    for (const char *at = start; at < end; at++) {
        if (*at != '_') {
            digits[count++] = *at;
        }
    }
    digits[count] = '\0';

    const int code = numeral_exceeds(count, radix, literal->max_bits)
                         ? MP_VAL
                         : mp_read_radix(value, digits, radix);
    free(digits);
    return size_status(code, literal->place, literal->max_bits);
}

/* value *= 10^power */
static Status scale(const Literal *literal, mp_int *power, mp_int *value)
{
    if (mp_iszero(value)) {
        return STATUS_OK;
    }
    if (scaled_exceeds(value, 10, saturated_count(power), literal->max_bits)) {
        return size_refuse(literal->place, literal->max_bits);
    }
    mp_int ten;
    if (mp_init(&ten) != MP_OKAY) {
        return report_no_memory();
    }
    mp_set(&ten, 10);
    int code = mp_expt(&ten, power, power);
    if (code == MP_OKAY) {
        code = mp_mul(value, power, value);
    }
    mp_clear(&ten);
    return size_status(code, literal->place, literal->max_bits);
}

/* 1e9, with `mark` at the e. */
static Status read_scientific(const Literal *literal, const char *mark, const char *end,
                              mp_int *value)
{
    if (mark + 1 == end) {
        return report_at(place_of(literal, mark), STATUS_SYNTAX,
                         "'%c' is not a digit in radix 10, and an exponent takes no sign: "
                         "write an integer such as 1e9",
                         *mark);
    }
    mp_int power;
    if (mp_init(&power) != MP_OKAY) {
        return report_no_memory();
    }
    Status status = read_digits(literal, literal->word, mark, 10, value);
    if (status == STATUS_OK) {
        status = read_digits(literal, mark + 1, end, 10, &power);
    }
    if (status == STATUS_OK) {
        status = scale(literal, &power, value);
    }
    mp_clear(&power);
    return status;
}

/* 16#"00:c3", whose digits are in the source, between the quotes that the lexer has found. */
static Status read_quoted(const Literal *literal, const char *quote, int radix, mp_int *value)
{
    Place place = place_of(literal, quote);
    place.offset += quote_length(text_at(place));
    Numeral numeral;
    numeral_init(&numeral, radix, literal->max_bits);
    numeral_take_prefix(&numeral, &place);
    Status status = numeral_take_digits(&numeral, &place);
    if (status == STATUS_OK && quote_length(text_at(place)) == 0) {
        status = numeral_refuse(&numeral, place);
    } else if (status == STATUS_OK && !numeral.has_digits) {
        status = report_at(place, STATUS_SYNTAX, "expected digits between the quotes");
    } else if (status == STATUS_OK) {
        status = numeral_value(&numeral, literal->place, value);
    }
    numeral_free(&numeral);
    return status;
}

static Status read_any_form(const Literal *literal, int input_radix, mp_int *value)
{
    const char *word = literal->word;
    const char *end = word + strlen(word);

    const char *hash = strchr(word, '#');
    if (hash != NULL) {
        if (literal_radix(word) == 0) {
            return report_at(literal->place, STATUS_SYNTAX, "a radix must be from %d to %d%s",
                             MIN_RADIX, MAX_RADIX, hash[1] == '\0' ? COMMENT_HINT : "");
        }
        return hash[1] == '"' ? read_quoted(literal, hash + 1, literal_radix(word), value)
                              : read_digits(literal, hash + 1, end, literal_radix(word), value);
    }
    /* The input radix comes before a prefix: 0b11 is hexadecimal under -i 16. */
    if (radix_of_prefix(word) != 0 && !literal_is_digits(word, input_radix)) {
        return read_digits(literal, word + 2, end, radix_of_prefix(word), value);
    }
    const char *mark = input_radix == 10 ? strpbrk(word, "eE") : NULL;
    if (mark != NULL && skip_digits(word, 10) == mark && skip_digits(mark + 1, 10) == end) {
        return read_scientific(literal, mark, end, value);
    }
    return read_digits(literal, word, end, input_radix, value);
}

Status literal_read(const char *word, Place place, const Settings *settings, mp_int *value)
{
    const Literal literal = {word, place, settings->max_bits};
    const Status status = read_any_form(&literal, settings->input_radix, value);
    return status == STATUS_OK ? size_check(value, place, settings->max_bits) : status;
}
