#include "extent.h"

#include "radix.h"
#include "text.h"

#include <string.h>

static void extend_word(Extent *extent, char c)
{
    const bool digit = is_digit(c, extent->input_radix);
    extent->word_length = extent->word == WORD_NONE ? 1 : extent->word_length + 1;
    if (extent->word == WORD_NONE) {
        extent->word = isdigit((unsigned char)c) ? WORD_NUMBER : digit ? WORD_DIGITS : WORD_NAME;
    } else if (extent->word == WORD_DIGITS && !digit && c != '_') {
        extent->word = c == '#' ? WORD_NUMBER : WORD_NAME;
    }
}

/* A comment directly after a number is an error, but its writer still meant it as one. A number of
 * one or two digits may be a radix. */
static bool starts_comment(const Extent *extent, const char *at)
{
    if (*at != '#' || extent->word == WORD_NONE || extent->word == WORD_NAME) {
        return *at == '#';
    }
    return extent->word_length > 2 && !is_word_character(at[1]) && quote_length(at + 1) == 0;
}

/* A comment after the backslash is an error, but its writer still meant the line to go on. */
static bool starts_continuation(const char *at)
{
    return *at == '\\' && strchr("#\r\n", at[1 + blank_length(at + 1)]) != NULL;
}

static void scan_line(Extent *extent, const char *at, const char *end)
{
    extent->continued = false;
    for (; at < end; at++) {
        if (quote_length(at) > 0) {
            extent->quoted = !extent->quoted;
        } else if (extent->quoted) {
            continue;
        } else if (starts_continuation(at)) {
            extent->continued = true;
            return;
        } else if (starts_comment(extent, at)) {
            break;
        } else if (is_word_character(*at) || *at == '#') {
            extend_word(extent, *at);
        } else {
            extent->word = WORD_NONE;
            extent->parentheses += *at == '(' ? 1 : 0;
            extent->parentheses -= *at == ')' && extent->parentheses > 0 ? 1 : 0;
        }
    }
    extent->word = extent->quoted ? extent->word : WORD_NONE;
}

void extent_scan(Extent *extent, const char *text, size_t length)
{
    for (size_t start = 0; start < length;) {
        const size_t end = start + strcspn(text + start, "\r\n");
        scan_line(extent, text + start, text + end);
        start = end + (text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
    }
}

bool extent_is_open(const Extent *extent)
{
    return extent->parentheses > 0 || extent->quoted || extent->continued;
}
