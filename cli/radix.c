#include "radix.h"

#include "settings.h"

#include <ctype.h>

static const struct {
    char letter;
    int radix;
} prefixes[] = {{'x', 16}, {'o', 8}, {'b', 2}};
enum { PREFIX_COUNT = sizeof prefixes / sizeof prefixes[0] };

bool is_digit(char c, int radix)
{
    if (c >= '0' && c <= '9') {
        return c - '0' < radix;
    }
    if (c >= 'a' && c <= 'z') {
        return c - 'a' + (radix <= MAX_CASELESS_RADIX ? 10 : 36) < radix;
    }
    if (c >= 'A' && c <= 'Z') {
        return c - 'A' + 10 < radix;
    }
    return (c == '+' && radix > MAX_BARE_RADIX) || (c == '/' && radix == MAX_RADIX);
}

size_t radix_most_digits(int bits, int radix)
{
    /* A digit holds at least floor(log2(radix)) bits. */
    int bits_per_digit = 1;
    while (2 << bits_per_digit <= radix) {
        bits_per_digit++;
    }
    return (size_t)(bits / bits_per_digit) + 1;
}

char radix_prefix_letter(int radix)
{
    for (size_t i = 0; i < PREFIX_COUNT; i++) {
        if (prefixes[i].radix == radix) {
            return prefixes[i].letter;
        }
    }
    return '\0';
}

int radix_of_prefix(const char *string)
{
    for (size_t i = 0; i < PREFIX_COUNT && string[0] == '0'; i++) {
        if (prefixes[i].letter == tolower((unsigned char)string[1])) {
            return prefixes[i].radix;
        }
    }
    return 0;
}
