#include "output.h"

#include "literal.h"
#include "report.h"
#include "settings.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns the digits of |value| in a new string, or NULL when memory has run out. */
static char *digits_of(const mp_int *value, int radix)
{
    /* A digit holds at least floor(log2(radix)) bits. This bound spares the power of the radix
     * that the exact mp_radix_size has to compute. */
    int bits_per_digit = 1;
    while (2 << bits_per_digit <= radix) {
        bits_per_digit++;
    }
    char *digits = malloc((size_t)(mp_count_bits(value) / bits_per_digit) + 2);
    mp_int magnitude = *value;
    magnitude.sign = MP_ZPOS;
    if (digits == NULL || mp_toradix(&magnitude, digits, radix) != MP_OKAY) {
        free(digits);
        return NULL;
    }
    if (radix > 10 && radix <= MAX_CASELESS_RADIX) {
        for (char *digit = digits; *digit != '\0'; digit++) {
            *digit = (char)tolower((unsigned char)*digit);
        }
    }
    return digits;
}

static bool append(Text *text, const char *string)
{
    return text_append(text, string, strlen(string));
}

Status output_format(Text *text, const mp_int *value, int radix)
{
    char prefix[16] = "";
    if (literal_prefix_letter(radix) != '\0') {
        snprintf(prefix, sizeof prefix, "0%c", literal_prefix_letter(radix));
    } else if (radix != 10) {
        snprintf(prefix, sizeof prefix, "%d#", radix);
    }
    const char *quote = radix > MAX_BARE_RADIX ? "\"" : "";
    char *digits = digits_of(value, radix);
    const bool done = digits != NULL && append(text, value->sign == MP_NEG ? "-" : "") &&
                      append(text, prefix) && append(text, quote) && append(text, digits) &&
                      append(text, quote);
    free(digits);
    return done ? STATUS_OK : report_no_memory();
}

static Status check_output(void)
{
    if (ferror(stdout)) {
        return report(STATUS_LIMIT, "cannot write the output: %s", strerror(errno));
    }
    return STATUS_OK;
}

/* The line is whole before any of it is written, so a lack of memory leaves no part of it. */
Status output_values(const mp_int *values, size_t count, int radix)
{
    Text line = {0};
    Status status = STATUS_OK;
    for (size_t i = 0; i < count && status == STATUS_OK; i++) {
        status = output_format(&line, &values[i], radix);
        if (status == STATUS_OK && !append(&line, i + 1 < count ? " " : "\n")) {
            status = report_no_memory();
        }
    }
    if (status == STATUS_OK) {
        fwrite(line.bytes, 1, line.length, stdout);
        status = check_output();
    }
    text_free(&line);
    return status;
}

Status output_flush(void)
{
    fflush(stdout);
    return check_output();
}
