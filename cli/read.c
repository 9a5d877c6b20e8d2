#include "read.h"

#include "numeral.h"
#include "radix.h"
#include "report.h"
#include "size.h"
#include "wrapping.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Quotes may enclose the digits, as -o 64 writes them, or the whole number, as JSON does. */
typedef enum { STAGE_BEFORE, STAGE_BARE, STAGE_QUOTED, STAGE_AFTER } Stage;

typedef struct {
    Source source;
    Numeral numeral;
    Wrapping wrapping;
    Stage stage;
} Reader;

static bool take_quote(Place *place)
{
    const size_t length = quote_length(text_at(*place));
    place->offset += length;
    return length > 0;
}

/* OpenSSL heads a curve's coefficients with "A:" and "B:", which would pass for digits. */
static bool is_label(const char *at)
{
    return isalpha((unsigned char)at[0]) && at[1] == ':' &&
           (at[2] == '\n' || blank_length(at + 2) > 0);
}

static Status take_start(Reader *reader, Place *place)
{
    if (is_label(text_at(*place))) {
        return report_at(*place, STATUS_SYNTAX, "this looks like a label; leave only the number");
    }
    bool quoted = take_quote(place);
    numeral_take_prefix(&reader->numeral, place);
    quoted = quoted || take_quote(place);
    reader->stage = quoted ? STAGE_QUOTED : STAGE_BARE;
    return STATUS_OK;
}

/* Takes digits from the place on, which is `prefix` bytes after the start of the number or line. */
static Status take_digits(Reader *reader, Place *place, size_t prefix)
{
    const char *start = text_at(*place);
    const Status status = numeral_take_digits(&reader->numeral, place);
    if (status == STATUS_OK) {
        wrapping_add_line(&reader->wrapping, start, (size_t)(text_at(*place) - start), prefix,
                          reader->source.first_line);
    }
    return status;
}

static Status take_line(Reader *reader)
{
    const size_t indent = blank_length(reader->source.lines.bytes);
    Place place = {&reader->source, indent};
    Status status = STATUS_OK;
    if (*text_at(place) == '\n') {
        place.offset = 0;
        return take_digits(reader, &place, 0);
    }
    if (reader->stage != STAGE_AFTER) {
        if ((reader->stage == STAGE_BEFORE && (status = take_start(reader, &place)) != STATUS_OK) ||
            (status = take_digits(reader, &place, place.offset - indent)) != STATUS_OK ||
            place.offset == reader->source.lines.length) {
            return status;
        }
        if (reader->stage != STAGE_QUOTED || !take_quote(&place)) {
            return numeral_refuse(&reader->numeral, place);
        }
        reader->stage = STAGE_AFTER;
        place.offset += blank_length(text_at(place));
    }
    return *text_at(place) == '\n'
               ? STATUS_OK
               : report_at(place, STATUS_SYNTAX, "the file goes on after its number");
}

static Status take_file(Reader *reader, Place call, mp_int *result)
{
    Source *source = &reader->source;
    Status status;
    while ((status = source_add_line(source)) == STATUS_OK && source->lines.length > 0 &&
           (status = take_line(reader)) == STATUS_OK) {
        source_drop_lines(source);
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (!reader->numeral.has_digits) {
        return report_at(call, STATUS_SYNTAX, "%s has no digits", source->name);
    }
    if (reader->stage == STAGE_QUOTED || reader->numeral.continued) {
        return report_at(call, STATUS_SYNTAX, "%s is cut short: it ends %s", source->name,
                         reader->stage == STAGE_QUOTED ? "inside quotes" : "after '\\'");
    }
    status = wrapping_check(&reader->wrapping, source->name, call);
    return status == STATUS_OK ? numeral_value(&reader->numeral, call, result) : status;
}

static Status read_descriptor(const char *name, int descriptor, int radix, Place call, int max_bits,
                              mp_int *result)
{
    if (source_input_is_taken(descriptor)) {
        return report_at(call, STATUS_SYNTAX,
                         "standard input is taken, by the program itself or an earlier read");
    }
    /* Room for the largest value on one line, with a separator after each digit. */
    const size_t max_length = 2 * radix_most_digits(max_bits, radix) + MAX_FILLER;
    Reader reader = {.source = source_from_file(name, descriptor, max_length)};
    numeral_init(&reader.numeral, radix, max_bits);
    const Status status = take_file(&reader, call, result);
    numeral_free(&reader.numeral);
    source_free(&reader.source);
    return status;
}

Status read_number(const char *path, const mp_int *radix, Place place, const Settings *settings,
                   mp_int *result)
{
    const uint64_t base = radix->sign == MP_NEG ? 0 : saturated_count(radix);
    if (base < MIN_RADIX || base > MAX_RADIX) {
        return report_at(place, STATUS_SYNTAX, "a radix must be from %d to %d", MIN_RADIX,
                         MAX_RADIX);
    }
    if (strcmp(path, "-") == 0) {
        return read_descriptor("<stdin>", STDIN_FILENO, (int)base, place, settings->max_bits,
                               result);
    }
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return report_at(place, STATUS_LIMIT, "cannot open %.*s: %s", PATH_MAX, path,
                         strerror(errno));
    }
    const Status status =
        read_descriptor(path, descriptor, (int)base, place, settings->max_bits, result);
    close(descriptor);
    return status;
}
