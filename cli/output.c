#include "output.h"

#include "radix.h"
#include "report.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Appends the digits of |value|. False when memory has run out. */
static bool append_digits(Text *text, const mp_int *value, const Settings *style)
{
    const int radix = style->output_radix;
    const size_t most = radix_most_digits(mp_count_bits(value), radix), pad = (size_t)style->pad;
    mp_int magnitude = *value;
    magnitude.sign = MP_ZPOS;
    if (!text_reserve(text, most > pad ? most : pad) ||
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

static bool append(Text *text, const char *string)
{
    return text_append(text, string, strlen(string));
}

static bool append_value(Text *text, const mp_int *value, const Settings *style)
{
    const int radix = style->output_radix;
    const bool marked = !style->bare && radix != 10;
    const char *quote = marked && radix > MAX_BARE_RADIX ? "\"" : "";
    char prefix[16] = "";
    if (marked && radix_prefix_letter(radix) != '\0') {
        snprintf(prefix, sizeof prefix, "0%c", radix_prefix_letter(radix));
    } else if (marked) {
        snprintf(prefix, sizeof prefix, "%d#%s", radix, quote);
    }
    return append(text, value->sign == MP_NEG ? "-" : "") && append(text, prefix) &&
           append_digits(text, value, style) && append(text, quote);
}

Status output_format(Text *text, const mp_int *value, int radix)
{
    const Settings style = {.output_radix = radix};
    return append_value(text, value, &style) ? STATUS_OK : report_no_memory();
}

/* A stream's error lasts, so one message is enough. */
static Status check_output(void)
{
    static bool reported;
    if (ferror(stdout) && !reported) {
        reported = true;
        report(STATUS_LIMIT, "cannot write the output: %s", strerror(errno));
    }
    return reported ? STATUS_LIMIT : STATUS_OK;
}

/* The line is whole before any of it is written, so a lack of memory leaves no part of it. */
Status output_values(const mp_int *values, size_t count, const Settings *settings)
{
    Text line = {0};
    bool whole = true;
    for (size_t i = 0; i < count && whole; i++) {
        whole =
            append_value(&line, &values[i], settings) && append(&line, i + 1 < count ? " " : "\n");
    }
    if (whole) {
        fwrite(line.bytes, 1, line.length, stdout);
    }
    const Status status = whole ? check_output() : report_no_memory();
    text_free(&line);
    return status;
}

Status output_flush(void)
{
    fflush(stdout);
    return check_output();
}
