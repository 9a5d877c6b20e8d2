#include "base/characters.h"

#include "base/settings.h"

#include <stdlib.h>

/* Not mbrtowc, which depends on the locale: scripts often run in the C locale. */
size_t utf8_decode(const char *string, uint32_t *code)
{
    const unsigned char *bytes = (const unsigned char *)string;
    *code = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return 0;
    }
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    return length;
}

static bool is_blank(uint32_t code)
{
    if (code < 0x80) {
        return code == ' ' || code == '\t' || code == '\f' || code == '\v';
    }
    /* No-break, typographic and zero-width spaces, and the unseen left-to-right marks that Windows
     * puts around a copied number. Right-to-left marks change what a reader sees, so they are not
     * here. */
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200e) || code == 0x202a || code == 0x202c ||
           code == 0x202d || code == 0x202f || code == 0x205f || code == 0x2060 || code == 0x3000 ||
           code == 0xfeff;
}

size_t blank_length(const char *string)
{
    const char *at = string;
    uint32_t code;
    for (size_t length; (length = utf8_decode(at, &code)) > 0 && is_blank(code);) {
        at += length;
    }
    return (size_t)(at - string);
}

size_t quote_length(const char *string)
{
    uint32_t code;
    const size_t length = utf8_decode(string, &code);
    return code == '"' || code == 0x201c || code == 0x201d ? length : 0;
}

size_t minus_length(const char *string)
{
    uint32_t code;
    const size_t length = utf8_decode(string, &code);
    return code == '-' || code == 0x2212 || code == 0x2013 ? length : 0;
}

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

const char *skip_digits(const char *at, int radix)
{
    while (is_digit(*at, radix) || *at == '_') {
        at++;
    }
    return at;
}

bool is_all_digits(const char *word, int radix)
{
    return *skip_digits(word, radix) == '\0' && word[0] != '_';
}

int radix_of_decimal(const char *string)
{
    const unsigned long radix = strtoul(string, NULL, 10);
    return radix >= MIN_RADIX && radix <= MAX_RADIX ? (int)radix : 0;
}

int radix_of_prefix(const char *string)
{
    const int letter = string[0] == '0' ? tolower((unsigned char)string[1]) : 0;
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
}
