/* Order statistics of timing samples, which assume no distribution, and their differences. */
#ifndef BENCH_BASE_STATS_H
#define BENCH_BASE_STATS_H

#include <stdbool.h>
#include <stddef.h>

struct summary {
    double median, minimum;
    double low, high; /* a confidence interval of at least 95% for the median */
};

/* The largest j for which the j-th smallest and the j-th largest of `count` samples enclose the
 * true median with a probability of at least 95%. Below six samples there is none: 0. */
size_t median_interval_rank(size_t count);
/* The median of one or more samples, which it sorts. */
double median(double *samples, size_t count);
/* The width of the middle four fifths of one or more samples, which it sorts. With under ten
 * samples this is their whole range. */
double interdecile_range(double *samples, size_t count);
/* The summary of six or more samples, which it sorts. */
struct summary summarise(double *samples, size_t count);
/* Whether the samples show that the machine was disturbed. */
bool is_noisy(const struct summary *summary);

struct estimate {
    double value, low, high;
};

/* a - b, for independent estimates whose intervals have one level, which the result keeps. */
struct estimate difference(struct estimate a, struct estimate b);
/* The factor that widens 95% intervals of normal estimates so that `count` of them hold together
 * with a probability of at least 95%. */
double simultaneous_widening(size_t count);
/* The value below which a standard normal variable lies with probability p, for 0 < p < 1. It keeps
 * its relative accuracy far into the tails. */
double normal_quantile(double p);

#endif
