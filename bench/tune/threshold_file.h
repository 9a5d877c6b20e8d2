/* The threshold file, which `tmbench tune` writes and the library's build reads. */
#ifndef BENCH_TUNE_THRESHOLD_FILE_H
#define BENCH_TUNE_THRESHOLD_FILE_H

#include "base/file_kind.h"

extern const struct file_kind threshold_kind;

/* A new string: the file for the library's current thresholds. `kernels` has a bit for each kernel
 * that was measured. */
char *threshold_file_text(unsigned kernels);

#endif
