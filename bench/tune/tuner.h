/* Measuring the thresholds: the sizes at which a new algorithm takes over from an old one. */
#ifndef BENCH_TUNE_TUNER_H
#define BENCH_TUNE_TUNER_H

#include "base/files.h"
#include "race/cases.h"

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

/* ---- probes.c: the operation and sizes on which each threshold is measured ---- */

struct probe {
    const char *threshold; /* its name */
    enum op op;
    /* The threshold applies to half of an operand, which is therefore twice as long. */
    bool sees_half;
    size_t first, last;       /* the values that are tried */
    long k;                   /* bits of the exponent, if the operation has one */
    bool (*is_offered)(void); /* for vector code, which not every kernel has; else NULL */
    const char *floor;        /* NULL, or an earlier threshold that this one may not be below */
    const char *gateway;      /* NULL, or a later threshold whose algorithm calls this one's */
};

/* The probe of the threshold with this name. Every threshold must have one. */
const struct probe *probe_for(const char *threshold);

#endif
