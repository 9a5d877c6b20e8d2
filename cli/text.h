/* A growing string, and the characters in it. */
#ifndef TMCALC_TEXT_H
#define TMCALC_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero bytes is an empty text. After an append, bytes[length] is NUL. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* False when memory has run out. */
bool text_append(Text *text, const char *bytes, size_t count);
void text_free(Text *text);

/* Returns the length of the UTF-8 character that starts a string, or 0 if it is malformed. */
size_t utf8_decode(const char *string, uint32_t *code);

#endif
