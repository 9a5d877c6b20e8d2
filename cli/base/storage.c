#include "base/storage.h"

#include <stdlib.h>
#include <string.h>

bool buffer_reserve(Buffer *buffer, size_t count)
{
    const size_t needed = buffer->length + count + 1;
    if (needed > buffer->capacity) {
        const size_t capacity = needed + needed / 2;
        char *grown = realloc(buffer->bytes, capacity);
        if (grown == NULL) {
            return false;
        }
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    return true;
}

bool buffer_append(Buffer *buffer, const char *bytes, size_t count)
{
    if (!buffer_reserve(buffer, count)) {
        return false;
    }
    memcpy(buffer->bytes + buffer->length, bytes, count);
    buffer->length += count;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

bool buffer_append_string(Buffer *buffer, const char *string)
{
    return buffer_append(buffer, string, strlen(string));
}

void *buffer_array(Buffer *buffer, size_t count, size_t size)
{
    return buffer_reserve(buffer, count * size) ? buffer->bytes : NULL;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

/* A count fits an int because it is below the length of a line. */
bool values_init(Values *values, size_t count)
{
    const bool is_short = count <= sizeof values->few / sizeof values->few[0];
    values->at = is_short ? values->few : calloc(count, sizeof(mp_int));
    const bool made = values->at != NULL && mp_init_array(values->at, (int)count) == MP_OKAY;
    values->count = made ? count : 0;
    return made;
}

void values_free(Values *values)
{
    mp_clear_array(values->at, (int)values->count);
    if (values->at != values->few) {
        free(values->at);
    }
}
