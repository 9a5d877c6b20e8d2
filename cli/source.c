#include "source.h"

#include "output.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";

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
}

/* Leaves nothing unread only at the end of the input. This reads the descriptor, not a stream,
 * to know when it may block: a coprocess gets each answer in time, without a write per line. */
static Status refill(Source *source)
{
    if (source->unread_length > 0 || source->descriptor < 0) {
        return STATUS_OK;
    }
    if (source->block == NULL && (source->block = malloc(SOURCE_BLOCK_SIZE)) == NULL) {
        return report_no_memory();
    }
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
    return STATUS_OK;
}

static char take_byte(Source *source)
{
    source->unread_length--;
    return *source->unread++;
}

/* Moves the unread bytes that come before a line end into `lines`. */
static Status take_line_part(Source *source)
{
    size_t count = 0;
    while (count < source->unread_length && source->unread[count] != '\n' &&
           source->unread[count] != '\r') {
        count++;
    }
    if (source->descriptor >= 0 && memchr(source->unread, '\0', count) != NULL) {
        return report(STATUS_SYNTAX, "%s:%zu: a NUL byte: this is binary or UTF-16, not UTF-8 text",
                      source->name, source->next_line);
    }
    if (source->lines.length + count > source->max_length) {
        return report(STATUS_LIMIT, "%s:%zu: the line is longer than the limit of %zu bytes",
                      source->name, source->first_line, source->max_length);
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
    if (strncmp(line, byte_order_mark, mark) == 0) {
        source->lines.length -= mark;
        memmove(line, line + mark, source->lines.length - start + 1);
    }
    source->next_line++;
    return STATUS_OK;
}

Status source_add_line(Source *source)
{
    const size_t start = source->lines.length;
    Status status;
    while ((status = refill(source)) == STATUS_OK) {
        if (source->unread_length == 0) {
            return source->lines.length > start ? end_line(source, start) : STATUS_OK;
        }
        if (*source->unread == '\n' || *source->unread == '\r') {
            /* CRs and the LF after them are one line end. The first CR ends the line, so that
             * its answer need not wait for another byte. */
            const bool ended_already = source->after_return;
            source->after_return = take_byte(source) == '\r';
            if (!ended_already) {
                return end_line(source, start);
            }
        } else {
            source->after_return = false;
            if ((status = take_line_part(source)) != STATUS_OK) {
                break;
            }
        }
    }
    return status;
}

void source_drop_lines(Source *source)
{
    source->lines.length = 0;
    source->first_line = source->next_line;
}
