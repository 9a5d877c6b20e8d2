/* Order statistics of timing samples. They assume no distribution. */
#ifndef BENCH_STATS_H
#define BENCH_STATS_H

#include <stdbool.h>
#include <stddef.h>

struct summary {
    double median, minimum;
    double low, high; /* a confidence interval of at least 95% for the median */
};

/* The largest j for which the j-th smallest and the j-th largest of `count` samples enclose the
 * true median with a probability of at least 95%. Below six samples there is none: 0. */
size_t median_interval_rank(size_t count);
/* Sorts the samples, of which there must be one or more. */
double median(double *samples, size_t count);
/* Sorts the samples, of which there must be at least six. */
struct summary summarise(double *samples, size_t count);
bool is_noisy(const struct summary *summary);

#endif
