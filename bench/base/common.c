#include "base/common.h"

#include <err.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void out_of_memory(void)
{
    errx(STATUS_TROUBLE, "out of memory");
}

void check_memory(void)
{
    if (errno == ENOMEM) {
        out_of_memory();
    }
}

void *checked(void *block)
{
    if (block == NULL) {
        out_of_memory();
    }
    return block;
}

void *allocate(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size));
}

void *grow(void *array, size_t count, size_t size)
{
    /* The capacity is the least power of two that holds `count` items, so it needs no variable. */
    if ((count & (count - 1)) != 0) {
        return array;
    }
    return checked(reallocarray(array, count > 0 ? 2 * count : 1, size));
}

char *format_text(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return checked(length < 0 ? NULL : text);
}

struct text_stream {
    char **text;
    size_t length, capacity;
};

static ssize_t append_text(void *cookie, const char *bytes, size_t size)
{
    struct text_stream *stream = cookie;
    if (stream->length + size >= stream->capacity) {
        stream->capacity = 2 * (stream->length + size) + 1;
        *stream->text = checked(realloc(*stream->text, stream->capacity));
    }
    *(char *)mempcpy(*stream->text + stream->length, bytes, size) = '\0';
    stream->length += size;
    return (ssize_t)size;
}

static int close_text(void *cookie)
{
    free(cookie);
    return 0;
}

FILE *open_text(char **text)
{
    struct text_stream *stream = allocate(1, sizeof *stream);
    stream->text = text;
    *text = allocate(1, 1);
    FILE *out = checked(fopencookie(
        stream, "w", (cookie_io_functions_t){.write = append_text, .close = close_text}));
    /* Unbuffered, or exit would flush it into the same lack of memory. */
    setbuf(out, NULL);
    return out;
}
