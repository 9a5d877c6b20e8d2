/* A program's text, taken in one line at a time. */
#ifndef TMCALC_SOURCE_H
#define TMCALC_SOURCE_H

#include "status.h"
#include "text.h"
#include "utf16.h"

/* Stands between the words of `tmcalc FUNCTION ARGUMENT...`. No word or file can hold it. */
#define ARGUMENT_SEPARATOR '\0'

enum { SOURCE_BLOCK_SIZE = 1 << 16 };

typedef struct {
    const char *name;  /* for messages */
    Text lines;        /* the lines in use, each ended by one '\n' */
    size_t first_line; /* the number of the first of them */
    size_t next_line;
    size_t max_length; /* of `lines` */

    const char *unread; /* input that is not in `lines` */
    size_t unread_length;
    size_t returns; /* carriage returns just taken, of which the first has ended a line */
    int descriptor; /* where more comes from; -1 if nowhere */
    char *block;    /* SOURCE_BLOCK_SIZE bytes for it */
    Utf16 *utf16;   /* if the file starts with that encoding's byte-order mark */
} Source;

/* A byte of a source's lines. */
typedef struct {
    const Source *source;
    size_t offset;
} Place;

static inline const char *text_at(Place place)
{
    return place.source->lines.bytes + place.offset;
}

/* The text must outlive the source. */
Source source_from_text(const char *name, const Text *text, size_t max_length);
/* The descriptor stays the caller's to close. */
Source source_from_file(const char *name, int descriptor, size_t max_length);
void source_free(Source *source);
/* Whether the descriptor is standard input, and an earlier source has taken bytes from that. */
bool source_input_is_taken(int descriptor);

/* Adds the next line to `lines`, or nothing at the end of the input. The line may end in LF, CRLF
 * or CR, and loses a byte-order mark. Standard output is flushed before any wait for input.
 * An error ends the input. */
Status source_add_line(Source *source);
/* Forgets `lines`, which ends the life of every Place in them. */
void source_drop_lines(Source *source);

#endif
