#include "text.h"

#include <stdlib.h>
#include <string.h>

bool text_append(Text *text, const char *bytes, size_t count)
{
    const size_t needed = text->length + count + 1;
    if (needed > text->capacity) {
        const size_t capacity = needed + needed / 2;
        char *grown = realloc(text->bytes, capacity);
        if (grown == NULL) {
            return false;
        }
        text->bytes = grown;
        text->capacity = capacity;
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
    return true;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

/* mbrtowc would tie the language to the locale, and scripts often run in the C locale. */
size_t utf8_decode(const char *string, uint32_t *code)
{
    const unsigned char *bytes = (const unsigned char *)string;
    *code = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return 0;
    }
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    return length;
}
