#include "extent.h"

#include "literal.h"

#include <string.h>

static void extend_word(Extent *extent, char c)
{
    if (extent->word == WORD_OTHER || !isdigit((unsigned char)c)) {
        extent->word = WORD_OTHER;
        return;
    }
    const int before = extent->word == WORD_DECIMAL ? extent->decimal : 0;
    extent->decimal = before > MAX_RADIX ? before : before * 10 + (c - '0');
    extent->word = WORD_DECIMAL;
}

static bool starts_comment(const Extent *extent, const char *at)
{
    const bool in_range = extent->decimal >= MIN_RADIX && extent->decimal <= MAX_RADIX;
    return *at == '#' && !(extent->word == WORD_DECIMAL && literal_is_radix_mark(in_range, at));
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
            extent->word = WORD_NONE;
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
    extent->word = WORD_NONE;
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
