/* Quantiles of the distributions that intervals and tests need. */
#ifndef BENCH_DISTRIBUTIONS_H
#define BENCH_DISTRIBUTIONS_H

/* The value below which the probability is p, for 0 < p < 1. Both keep their relative accuracy
 * far into the tails. `degrees`, of freedom, is at least 1 and need not be whole. */
double normal_quantile(double p);
double student_quantile(double p, double degrees);

#endif
