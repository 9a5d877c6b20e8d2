#include "source.h"

#include "output.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";

static bool input_taken;

/* A pipe is the same pipe under the name /dev/stdin. */
static bool is_standard_input(int descriptor)
{
    struct stat file, input;
    return descriptor == STDIN_FILENO ||
           (fstat(descriptor, &file) == 0 && S_ISFIFO(file.st_mode) &&
            fstat(STDIN_FILENO, &input) == 0 && file.st_dev == input.st_dev &&
            file.st_ino == input.st_ino);
}

bool source_input_is_taken(int descriptor)
{
    return input_taken && is_standard_input(descriptor);
}

Source source_from_file(const char *name, int descriptor, size_t max_length)
{
    return (Source){.name = name,
                    .first_line = 1,
                    .next_line = 1,
                    .max_length = max_length,
                    .descriptor = descriptor};
}

Source source_from_text(const char *name, const Text *text, size_t max_length)
{
    Source source = source_from_file(name, -1, max_length);
    source.unread = text->bytes;
    source.unread_length = text->length;
    return source;
}

void source_free(Source *source)
{
    text_free(&source->lines);
    free(source->block);
    source->block = NULL;
    utf16_free(source->utf16);
    source->utf16 = NULL;
}

/* This reads the descriptor, not a stream, to know when it may block: a coprocess gets each
 * answer in time, without a write per line. */
static Status read_block(Source *source)
{
    const bool first = source->block == NULL;
    if (first && (source->block = malloc(SOURCE_BLOCK_SIZE)) == NULL) {
        return report_no_memory();
    }
    input_taken = input_taken || (first && is_standard_input(source->descriptor));
    const Status status = output_flush();
    if (status != STATUS_OK) {
        return status;
    }
    const ssize_t count = read(source->descriptor, source->block, SOURCE_BLOCK_SIZE);
    if (count < 0) {
        return report(STATUS_LIMIT, "cannot read %s: %s", source->name, strerror(errno));
    }
    if (count == 0) {
        source->descriptor = -1;
    }
    source->unread = source->block;
    source->unread_length = (size_t)count;
    if (first && utf16_is_marked(source->block, (size_t)count) &&
        (source->utf16 = utf16_new()) == NULL) {
        return report(STATUS_LIMIT, "cannot read %s as UTF-16: %s", source->name, strerror(errno));
    }
    return source->utf16 == NULL ? STATUS_OK
                                 : utf16_convert(source->utf16, source->name, &source->unread,
                                                 &source->unread_length);
}

/* Leaves nothing unread only at the end of the input. */
static Status refill(Source *source)
{
    Status status = STATUS_OK;
    while (status == STATUS_OK && source->unread_length == 0 && source->descriptor >= 0) {
        status = read_block(source);
    }
    return status;
}

static size_t length_before(char byte, const char *bytes, size_t length)
{
    const char *found = memchr(bytes, byte, length);
    return found != NULL ? (size_t)(found - bytes) : length;
}

static char take_byte(Source *source)
{
    source->unread_length--;
    return *source->unread++;
}

/* Moves the unread bytes that come before a line end into `lines`. */
static Status take_line_part(Source *source)
{
    const size_t before_feed = length_before('\n', source->unread, source->unread_length);
    const size_t count = length_before('\r', source->unread, before_feed);
    if (source->descriptor >= 0 && memchr(source->unread, '\0', count) != NULL) {
        return report(STATUS_SYNTAX,
                      "%s:%zu: a NUL byte: this is binary, or UTF-16 with no byte-order mark",
                      source->name, source->next_line);
    }
    if (source->lines.length + count > source->max_length) {
        return report(STATUS_LIMIT, "%s:%zu: the %s is longer than the limit of %zu bytes",
                      source->name, source->first_line,
                      source->next_line > source->first_line ? "statement" : "line",
                      source->max_length);
    }
    if (!text_append(&source->lines, source->unread, count)) {
        return report_no_memory();
    }
    source->unread += count;
    source->unread_length -= count;
    return STATUS_OK;
}

static Status end_line(Source *source, size_t start)
{
    if (!text_append(&source->lines, "\n", 1)) {
        return report_no_memory();
    }
    char *line = source->lines.bytes + start;
    const size_t mark = sizeof byte_order_mark - 1;
    if (*line == *byte_order_mark && strncmp(line, byte_order_mark, mark) == 0) {
        source->lines.length -= mark;
        memmove(line, line + mark, source->lines.length - start + 1);
    }
    source->next_line++;
    return STATUS_OK;
}

static Status take_line(Source *source, size_t start)
{
    Status status;
    while ((status = refill(source)) == STATUS_OK) {
        if (source->unread_length == 0) {
            return source->lines.length > start ? end_line(source, start) : STATUS_OK;
        }
        if (*source->unread == '\n' || *source->unread == '\r') {
            /* CRs and the LF after them are one line end. The first CR ends the line, so that
             * its answer need not wait for another byte. */
            const bool ended_already = source->returns > 0;
            source->returns = take_byte(source) == '\r' ? source->returns + 1 : 0;
            if (!ended_already) {
                return end_line(source, start);
            }
        } else if (source->returns > 1) {
            /* No LF came, so each CR ends a line of its own. */
            source->returns--;
            return end_line(source, start);
        } else {
            source->returns = 0;
            if ((status = take_line_part(source)) != STATUS_OK) {
                break;
            }
        }
    }
    return status;
}

Status source_add_line(Source *source)
{
    const size_t start = source->lines.length;
    const Status status = take_line(source, start);
    if (status != STATUS_OK) {
        /* Under --keep-going, no part of the line may pass for a whole one. */
        source->descriptor = -1;
        source->unread_length = 0;
        source->lines.length = start;
    }
    return status;
}

void source_drop_lines(Source *source)
{
    source->lines.length = 0;
    source->first_line = source->next_line;
}
