/* Writing files without ever leaving half of one in the place of a whole one. */
#ifndef BENCH_BASE_FILES_H
#define BENCH_BASE_FILES_H

#include "base/file_kind.h"

/* Whether the path leads to the file that is open. */
bool is_at(int descriptor, const char *path);
/* The absolute path, through any links. NULL, with errno set, if it leads nowhere. */
const char *real_path(const char *path);
/* Goes on after a short write, so that errno has the cause of a failure. */
bool write_all(int descriptor, const char *bytes, size_t size);

/* A file that is written as DESTINATION.partial-XXXXXX, and renamed once it is whole. */
struct draft {
    int descriptor;
    const char *path;
    const char *destination; /* NULL for a file that is written in its own place */
};
#define DRAFT_INFIX ".partial-"

/* These three set errno if they return false. The draft gets the permissions of the file at `path`;
 * if that is a link, the destination is its target, so that the link stays one. */
bool draft_open(struct draft *draft, const char *path);
/* Waits for the disk, since some file systems report that they are full only then. */
bool draft_close(const struct draft *draft);
/* Gives a closed draft its destination. If `backup` is not NULL, the earlier file moves there. */
bool draft_commit(const struct draft *draft, const char *backup);

/* Writes a file at once, by way of a draft, if may_replace allows it. Says why it returns false. */
bool write_whole_file(const char *path, const struct file_kind *kind, const char *bytes,
                      size_t size);
/* Finds out beforehand whether that would work, and changes nothing. */
bool can_write_whole_file(const char *path, const struct file_kind *kind);

/* Ends the program if standard output or error goes to `path`, the argument of `option` or NULL. */
void refuse_shared_stream(const char *option, const char *path);
/* The same for -o; it also ends the program if standard output is closed. Afterwards no file that
 * is opened can take a standard stream's descriptor. */
void claim_standard_streams(const char *path);

#endif
