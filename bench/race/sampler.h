/* Times a verified line-up in short interleaved samples. */
#ifndef BENCH_RACE_SAMPLER_H
#define BENCH_RACE_SAMPLER_H

#include "race/lineup.h"

/* Fills in the findings of every contender that is not absent. It takes about `budget` seconds,
 * but never fewer than OPERAND_SETS samples of each. False if a call fails, with a message, or
 * after an interrupt. */
bool sample_lineup(struct lineup *lineup, double budget);
/* Times two contenders likewise, on samples of equal work, and sets *ratio to the typical time of
 * the second over that of the first. It compares neighbouring samples, so that even a quick change
 * of the machine's pace cancels. */
bool sample_pair(struct contender *first, struct contender *second, double budget, double *ratio);

#endif
