/* Telling tmbench's own files from anybody else's, by what they hold. Nothing is replaced but a
 * file of the kind that is about to be written. */
#ifndef BENCH_FILE_KIND_H
#define BENCH_FILE_KIND_H

#include <stdbool.h>
#include <stdio.h>

struct file_kind {
    const char *name; /* completes "it is not ..." */
    bool (*recognises)(FILE *in);
};

/* Each takes in what every release has written. */
extern const struct file_kind page_kind, picture_kind, threshold_kind;

/* Whether writing to the path would cost nobody a file: it leads to nothing, to an empty file, to
 * one of this kind, or to a stream such as a terminal or pipe. Says why it returns false. */
bool may_replace(const char *path, const struct file_kind *kind);
/* Whether the path leads to the file that is open. */
bool is_at(int descriptor, const char *path);

#endif
