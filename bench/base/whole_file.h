/* A file that is written at once, and replaces an earlier one only when it is whole, and only
 * one of its own kind. */
#ifndef BENCH_BASE_WHOLE_FILE_H
#define BENCH_BASE_WHOLE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/file_kind.h"

/* Goes on after a short write, so that errno has the cause of a failure. */
bool write_all(int descriptor, const char *text, size_t size);

/* Each says why it returns false. The first changes nothing. */
bool can_write_whole_file(const char *path, const struct file_kind *kind);
bool write_whole_file(const char *path, const struct file_kind *kind, const char *text,
                      size_t size);

#endif
