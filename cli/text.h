/* A growing string, and the characters in it. */
#ifndef TMCALC_TEXT_H
#define TMCALC_TEXT_H

#include <ctype.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero bytes is an empty text. After an append, bytes[length] is NUL. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Both are false when memory has run out. text_reserve makes room for more bytes and a NUL. */
bool text_reserve(Text *text, size_t count);
bool text_append(Text *text, const char *bytes, size_t count);
void text_free(Text *text);

enum { MAX_UTF8_LENGTH = 4 };

/* Returns the length of the UTF-8 character that starts a string, or 0 if it is malformed. */
size_t utf8_decode(const char *string, uint32_t *code);

/* Each gives the bytes that it finds at the start of a string, in ASCII or as pasted from a
 * document; 0 for none. */
size_t blank_length(const char *string); /* all the white space within the line */
size_t quote_length(const char *string); /* one double quote */
size_t minus_length(const char *string); /* one minus sign */

static inline bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

#endif
