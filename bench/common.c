#include "common.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *checked(void *block)
{
    if (block == NULL) {
        errx(STATUS_TROUBLE, "out of memory");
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
