/* Measuring the thresholds: the sizes at which a new algorithm takes over from an old one. */
#ifndef BENCH_TUNE_TUNER_H
#define BENCH_TUNE_TUNER_H

#include "base/files.h"

/* Sets every threshold of a kernel, in about `budget` seconds each. If a call fails or two
 * algorithms disagree, the program ends with STATUS_WRONG. */
void tune_kernel(size_t kernel, double budget);

/* One noisy timing of the two algorithms. */
struct contest {
    size_t size;
    double gain; /* log(old time / new time) */
};

/* Sorts the contests by size. Returns the size from which on the new algorithm gains most in
 * all, or 0 if it gains nothing from any. */
size_t best_cut(struct contest *contests, size_t count);

/* ---- threshold_file.c: the file that `tmbench tune` writes and the library's build reads ---- */

extern const struct file_kind threshold_kind;

/* A new string: the file for the library's current thresholds. `kernels` has a bit for each kernel
 * that was measured. */
char *threshold_file_text(unsigned kernels);

#endif
