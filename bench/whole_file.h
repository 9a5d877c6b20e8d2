/* A file that is written at once, and replaces an earlier one only when it is whole. */
#ifndef BENCH_WHOLE_FILE_H
#define BENCH_WHOLE_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* Goes on after a short write, so that errno has the cause of a failure. */
bool write_all(int descriptor, const char *text, size_t size);

/* Each says why it returns false. The first changes nothing. */
bool can_write_whole_file(const char *path);
bool write_whole_file(const char *path, const char *text);

#endif
