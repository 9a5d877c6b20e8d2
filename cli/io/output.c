#include "io/output.h"

#include "base/bounds.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Appends the digits of |value|. False when memory has run out. */
static bool append_digits(Buffer *text, const mp_int *value, const Style *style)
{
    const int radix = style->radix;
    const size_t most = radix_most_digits(mp_count_bits(value), radix), pad = (size_t)style->pad;
    const mp_int magnitude = magnitude_of(value);
    if (!buffer_reserve(text, most > pad ? most : pad) ||
        mp_toradix(&magnitude, text->bytes + text->length, radix) != MP_OKAY) {
        return false;
    }
    char *digits = text->bytes + text->length;
    const size_t count = strlen(digits), zeros = pad > count ? pad - count : 0;
    if (radix > 10 && radix <= MAX_CASELESS_RADIX && !style->upper) {
        /* The bit that makes a letter lower case is already set in 0 to 9. */
        for (size_t i = 0; i < count; i++) {
            digits[i] |= 'a' - 'A';
        }
    }
    if (zeros > 0) {
        memmove(digits + zeros, digits, count + 1);
        memset(digits, '0', zeros);
    }
    text->length += zeros + count;
    return true;
}

bool output_format(Buffer *text, const mp_int *value, const Style *style)
{
    const int radix = style->radix;
    const bool marked = !style->bare && radix != 10;
    const char *quote = marked && radix > MAX_BARE_RADIX ? "\"" : "";
    char prefix[16] = "";
    if (marked && (radix == 16 || radix == 8 || radix == 2)) {
        snprintf(prefix, sizeof prefix, "0%c", radix == 16 ? 'x' : radix == 8 ? 'o' : 'b');
    } else if (marked) {
        snprintf(prefix, sizeof prefix, "%d#%s", radix, quote);
    }
    return buffer_append_string(text, value->sign == MP_NEG ? "-" : "") &&
           buffer_append_string(text, prefix) && append_digits(text, value, style) &&
           buffer_append_string(text, quote);
}

/* Reports a failed write, but only once: the stream's error flag stays set. */
static Status check_output(void)
{
    static bool reported;
    if (ferror(stdout) && !reported) {
        reported = true;
        report(STATUS_LIMIT, "cannot write the output: %s", strerror(errno));
    }
    return reported ? STATUS_LIMIT : STATUS_OK;
}

/* The line is built before any of it is written, so a lack of memory never prints half of it. */
Status output_values(const mp_int *values, size_t count, const Style *style)
{
    Buffer line SCOPED(buffer_free) = {0};
    for (size_t i = 0; i < count; i++) {
        TRY(check_memory(output_format(&line, &values[i], style) &&
                         buffer_append(&line, i + 1 < count ? " " : "\n", 1)));
    }
    fwrite(line.bytes, 1, line.length, stdout);
    return check_output();
}

Status output_flush(void)
{
    fflush(stdout);
    return check_output();
}
