#include "io/source.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 16 };

static const char byte_order_mark[] = "\xef\xbb\xbf";

static bool input_taken; /* a source has read from standard input */

/* Also recognises the pipe on standard input when it was opened as /dev/stdin. */
static bool is_standard_input(int descriptor)
{
    struct stat file, input;
    return descriptor == STDIN_FILENO ||
           (fstat(descriptor, &file) == 0 && S_ISFIFO(file.st_mode) &&
            fstat(STDIN_FILENO, &input) == 0 && file.st_dev == input.st_dev &&
            file.st_ino == input.st_ino);
}

Source source_from_text(const char *name, const char *text, size_t length, size_t max_length)
{
    return (Source){.lines = {.name = name, .first_line = 1},
                    .next_line = 1,
                    .max_length = max_length,
                    .unread = text,
                    .unread_length = length,
                    .descriptor = -1,
                    .own_descriptor = -1};
}

Status source_open(Source *source, const char *path, size_t max_length, Place place)
{
    const bool is_input = strcmp(path, "-") == 0;
    *source = source_from_text(is_input ? "<stdin>" : path, NULL, 0, max_length);
    source->descriptor = is_input ? STDIN_FILENO : (source->own_descriptor = open(path, O_RDONLY));
    if (source->descriptor < 0) {
        return report_at(place, STATUS_LIMIT, "cannot open %.*s: %s", PATH_MAX, path,
                         strerror(errno));
    }
    if (input_taken && is_standard_input(source->descriptor)) {
        source_free(source);
        return report_syntax(place,
                             "standard input is taken, by the program itself or an earlier read");
    }
    return STATUS_OK;
}

void source_free(Source *source)
{
    if (source->converter != NULL) {
        iconv_close(source->converter);
    }
    if (source->own_descriptor >= 0) {
        close(source->own_descriptor);
    }
    buffer_free(&source->unconverted);
    buffer_free(&source->converted);
    buffer_free(&source->lines.text);
    free(source->block);
}

/* Starts a conversion if the first block opens with a byte-order mark of UTF-16. */
static Status detect_utf16(Source *source)
{
    if (source->unread_length < 2 ||
        (memcmp(source->block, "\xff\xfe", 2) != 0 && memcmp(source->block, "\xfe\xff", 2) != 0)) {
        return STATUS_OK;
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return report(STATUS_LIMIT, "cannot read %s as UTF-16: %s", source->lines.name,
                      strerror(errno));
    }
    source->converter = converter;
    return STATUS_OK;
}

/* Replaces the unread block of UTF-16 by its UTF-8. An empty block is the end of the file. */
static Status convert_block(Source *source)
{
    Buffer *input = &source->unconverted, *output = &source->converted;
    /* Two bytes become at most three. */
    TRY(check_memory(buffer_append(input, source->unread, source->unread_length) &&
                     buffer_reserve(output, 2 * input->length)));
    char *from = input->bytes, *to = output->bytes;
    size_t room = output->capacity;
    if (iconv(source->converter, &from, &input->length, &to, &room) == (size_t)-1 &&
        (errno != EINVAL || source->unread_length == 0)) {
        return report(STATUS_SYNTAX, "%s starts as UTF-16 text, but is damaged or cut short",
                      source->lines.name);
    }
    memmove(input->bytes, from, input->length);
    source->unread = output->bytes;
    source->unread_length = (size_t)(to - output->bytes);
    return STATUS_OK;
}

/* Reads more input, and flushes the output first because the read may block. A coprocess thus gets
 * each answer in time, without a write per line; a stdio stream would hide that moment. */
static Status read_block(Source *source)
{
    const bool first = source->block == NULL;
    if (first) {
        TRY(check_memory((source->block = malloc(BLOCK_SIZE)) != NULL));
        input_taken = input_taken || is_standard_input(source->descriptor);
    }
    TRY(output_flush());
    const ssize_t count = read(source->descriptor, source->block, BLOCK_SIZE);
    if (count < 0) {
        return report(STATUS_LIMIT, "cannot read %s: %s", source->lines.name, strerror(errno));
    }
    if (count == 0) {
        source->descriptor = -1;
    }
    source->unread = source->block;
    source->unread_length = (size_t)count;
    TRY(first ? detect_utf16(source) : STATUS_OK);
    return source->converter != NULL ? convert_block(source) : STATUS_OK;
}

static size_t length_before(char byte, const char *bytes, size_t length)
{
    const char *found = memchr(bytes, byte, length);
    return found != NULL ? (size_t)(found - bytes) : length;
}

/* Moves the unread bytes that come before a line end into `lines`. */
static Status take_line_part(Source *source)
{
    const size_t before_feed = length_before('\n', source->unread, source->unread_length);
    const size_t count = length_before('\r', source->unread, before_feed);
    if (source->descriptor >= 0 && memchr(source->unread, '\0', count) != NULL) {
        return report(STATUS_SYNTAX,
                      "%s:%zu: a NUL byte: this is binary, or UTF-16 with no byte-order mark",
                      source->lines.name, source->next_line);
    }
    if (source->lines.text.length + count > source->max_length) {
        return report(STATUS_LIMIT, "%s:%zu: the %s is longer than the limit of %zu bytes",
                      source->lines.name, source->lines.first_line,
                      source->next_line > source->lines.first_line ? "statement" : "line",
                      source->max_length);
    }
    TRY(check_memory(buffer_append(&source->lines.text, source->unread, count)));
    source->unread += count;
    source->unread_length -= count;
    return STATUS_OK;
}

/* Ends the line that began at offset `start`, and removes its byte-order mark. */
static Status end_line(Source *source, size_t start)
{
    TRY(check_memory(buffer_append(&source->lines.text, "\n", 1)));
    char *line = source->lines.text.bytes + start;
    const size_t mark = sizeof byte_order_mark - 1;
    if (*line == *byte_order_mark && strncmp(line, byte_order_mark, mark) == 0) {
        source->lines.text.length -= mark;
        memmove(line, line + mark, source->lines.text.length - start + 1);
    }
    source->next_line++;
    return STATUS_OK;
}

static Status take_line(Source *source, size_t start)
{
    for (;;) {
        while (source->unread_length == 0 && source->descriptor >= 0) {
            TRY(read_block(source));
        }
        if (source->unread_length == 0) {
            return source->lines.text.length > start ? end_line(source, start) : STATUS_OK;
        }
        if (*source->unread == '\n' || *source->unread == '\r') {
            /* CRs and the LF after them are one line end. The first CR ends the line, so that
             * its answer need not wait for another byte. */
            const bool ended_already = source->returns > 0;
            source->returns = *source->unread++ == '\r' ? source->returns + 1 : 0;
            source->unread_length--;
            if (!ended_already) {
                return end_line(source, start);
            }
        } else if (source->returns > 1) {
            /* No LF came, so each CR ends a line of its own. */
            source->returns--;
            return end_line(source, start);
        } else {
            source->returns = 0;
            TRY(take_line_part(source));
        }
    }
}

Status source_add_line(Source *source)
{
    const size_t start = source->lines.text.length;
    const Status status = take_line(source, start);
    if (status != STATUS_OK) {
        /* Under --keep-going, no part of the line may pass for a whole one. */
        source_abandon(source);
        source->lines.text.length = start;
    }
    return status;
}

void source_drop_lines(Source *source)
{
    source->lines.text.length = 0;
    source->lines.first_line = source->next_line;
}

void source_abandon(Source *source)
{
    source->descriptor = -1;
    source->unread_length = 0;
}
