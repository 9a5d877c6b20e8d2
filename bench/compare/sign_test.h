/* When two builds differ in a case: the sign test on independent looks of new / old. */
#ifndef BENCH_COMPARE_SIGN_TEST_H
#define BENCH_COMPARE_SIGN_TEST_H

#include "compare/comparison.h"

/* Every case gets the first look. A suspect gets the next, with twice the trials, all new. */
enum { FIRST_TRIALS = 12, MAX_LOOKS = 3, MAX_TRIALS = FIRST_TRIALS << (MAX_LOOKS - 1) };

/* The chance of `heads` or more in `count` tosses of a fair coin. count ≤ 1000. */
double sign_test(size_t heads, size_t count);

/* Sets a change's ratio, interval, verdict and looks from the trials of look number `look`,
 * counted from 1, in a comparison of `case_count` cases. Sorts the ratios. True if the case needs
 * another look. One that is in doubt after the last fails if its median is over twice the
 * threshold. */
bool judge_trials(struct change *change, double *ratios, size_t count, int look, double threshold,
                  size_t case_count);

#endif
