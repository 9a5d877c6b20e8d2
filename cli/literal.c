#include "literal.h"

#include "report.h"
#include "size.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    char letter;
    int radix;
} prefixes[] = {{'x', 16}, {'o', 8}, {'b', 2}};
enum { PREFIX_COUNT = sizeof prefixes / sizeof prefixes[0] };

typedef struct {
    const char *word;
    Place place;
    int max_bits;
} Literal;

static bool is_digit(char c, int radix)
{
    if (c >= '0' && c <= '9') {
        return c - '0' < radix;
    }
    if (c >= 'a' && c <= 'z') {
        return c - 'a' + (radix <= MAX_CASELESS_RADIX ? 10 : 36) < radix;
    }
    return c >= 'A' && c <= 'Z' && c - 'A' + 10 < radix;
}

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

char literal_prefix_letter(int radix)
{
    for (size_t i = 0; i < PREFIX_COUNT; i++) {
        if (prefixes[i].radix == radix) {
            return prefixes[i].letter;
        }
    }
    return '\0';
}

/* 0 if the word has no prefix. */
static int radix_of_prefix(const char *word)
{
    for (size_t i = 0; i < PREFIX_COUNT && word[0] == '0'; i++) {
        if (prefixes[i].letter == tolower((unsigned char)word[1])) {
            return prefixes[i].radix;
        }
    }
    return 0;
}

int literal_radix(const char *digits)
{
    const unsigned long radix = strtoul(digits, NULL, 10);
    return radix >= MIN_RADIX && radix <= MAX_RADIX ? (int)radix : 0;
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
                         QUOTED_LENGTH, literal->word,
                         end[-1] == '#' ? "; a comment after a number needs a space before it"
                                        : "");
    }
    for (const char *at = start; at < end; at++) {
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

static Status read_any_form(const Literal *literal, int input_radix, mp_int *value)
{
    const char *word = literal->word;
    const char *end = word + strlen(word);

    const char *hash = strchr(word, '#');
    if (hash != NULL) {
        if (literal_radix(word) == 0) {
            return report_at(literal->place, STATUS_SYNTAX, "a radix must be from %d to %d",
                             MIN_RADIX, MAX_RADIX);
        }
        return read_digits(literal, hash + 1, end, literal_radix(word), value);
    }
    /* The input radix comes before a prefix: 0b11 is hexadecimal under -i 16. */
    const char *stop = skip_digits(word, input_radix);
    if (stop != end && radix_of_prefix(word) != 0) {
        return read_digits(literal, word + 2, end, radix_of_prefix(word), value);
    }
    if (input_radix == 10 && (*stop == 'e' || *stop == 'E') && skip_digits(stop + 1, 10) == end) {
        return read_scientific(literal, stop, end, value);
    }
    return read_digits(literal, word, end, input_radix, value);
}

Status literal_read(const char *word, Place place, const Settings *settings, mp_int *value)
{
    const Literal literal = {word, place, settings->max_bits};
    const Status status = read_any_form(&literal, settings->input_radix, value);
    return status == STATUS_OK ? size_check(value, place, settings->max_bits) : status;
}
