/* UTF-16, as PowerShell and Notepad save it, turned into UTF-8 block by block. */
#ifndef TMCALC_UTF16_H
#define TMCALC_UTF16_H

#include "status.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Utf16 Utf16;

/* Whether the bytes start with a byte-order mark of UTF-16. */
bool utf16_is_marked(const char *bytes, size_t length);
/* NULL, with errno set, on failure. */
Utf16 *utf16_new(void);
void utf16_free(Utf16 *utf16);

/* Replaces a file's next block by its UTF-8, which lives until the next call. An empty block is
 * the end of the file. */
Status utf16_convert(Utf16 *utf16, const char *file_name, const char **block, size_t *length);

#endif
