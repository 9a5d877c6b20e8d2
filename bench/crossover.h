/* Where a new algorithm should take over from an old one, given noisy comparisons of the two. */
#ifndef BENCH_CROSSOVER_H
#define BENCH_CROSSOVER_H

#include <stddef.h>

struct contest {
    size_t size;
    double gain; /* log(old time / new time) */
};

/* Sorts the comparisons by size. Returns the size from which on the new algorithm gains most in
 * all, or 0 if it gains nothing from any. */
size_t best_cut(struct contest *comparisons, size_t count);

#endif
