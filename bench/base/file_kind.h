/* Telling tmbench's own files from anybody else's, by what they hold. Nothing is replaced but a
 * file of the kind that is about to be written. */
#ifndef BENCH_BASE_FILE_KIND_H
#define BENCH_BASE_FILE_KIND_H

#include <stdbool.h>
#include <stdio.h>

struct file_kind {
    const char *name; /* completes "it is not ..." */
    bool (*recognises)(FILE *in);
};

/* For recognising a kind. Reads on for as long as the file agrees with these bytes, and returns
 * whether it has them all. */
bool goes_on_with(FILE *in, const char *bytes, size_t size);
#define GOES_ON_WITH(in, literal) goes_on_with(in, literal, sizeof(literal) - 1)
/* Reads past the text, if it comes within `most` bytes. Its first letter may not recur in it. */
bool comes_to(FILE *in, const char *text, long most);
enum { HEAD_SIZE = 1 << 10, MOST_SEARCHED = 1 << 26 };

/* Whether the path may be written without destroying somebody's file: it leads to nothing, to an
 * empty file, to one of this kind, or to a stream such as a terminal or pipe. If not, says why. */
bool may_replace(const char *path, const struct file_kind *kind);

#endif
