/* Reads a program or a file of digits one line at a time, from a file or from memory. */
#ifndef TMCALC_SOURCE_H
#define TMCALC_SOURCE_H

#include "io/output.h"

#include <iconv.h>

typedef struct {
    Lines lines;       /* those read since source_drop_lines */
    size_t next_line;  /* the number that the next line will have */
    size_t max_length; /* of `lines` */

    const char *unread; /* input that is not in `lines` yet */
    size_t unread_length;
    size_t returns;     /* carriage returns just taken, of which the first has ended a line */
    int descriptor;     /* where more input comes from, or -1 */
    int own_descriptor; /* to be closed, or -1 */
    char *block;        /* the bytes last read from the descriptor */

    /* PowerShell and Notepad save UTF-16, which is converted block by block. */
    iconv_t converter;  /* NULL for other files */
    Buffer unconverted; /* the start of a character that the next block completes */
    Buffer converted;
} Source;

/* The text must outlive the source. */
Source source_from_text(const char *name, const char *text, size_t length, size_t max_length);
/* Opens a file, where "-" is standard input, which only one source may read. A message points at
 * `place`. After an error there is nothing to free. */
Status source_open(Source *source, const char *path, size_t max_length, Place place);
void source_free(Source *source);

/* Adds the next line to `lines`, or nothing at the end of the input. The line may end in LF, CRLF
 * or CR, and loses a byte-order mark. Standard output is flushed before any wait for input.
 * An error ends the input. */
Status source_add_line(Source *source);
/* Forgets `lines`, so that every Place in them becomes invalid. */
void source_drop_lines(Source *source);
/* Gives up the input that has not been read. */
void source_abandon(Source *source);

#endif
