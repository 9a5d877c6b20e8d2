/* A string that grows. */
#ifndef TMCALC_BUFFER_H
#define TMCALC_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* {0} is an empty buffer. After an append, bytes[length] is NUL. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

/* These three return false when memory has run out. Reserving leaves room for a NUL too. */
bool buffer_reserve(Buffer *buffer, size_t count);
bool buffer_append(Buffer *buffer, const char *bytes, size_t count);
bool buffer_append_string(Buffer *buffer, const char *string);
void buffer_free(Buffer *buffer);

#endif
