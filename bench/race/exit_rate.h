/* How often the early exit fires on random operands. */
#ifndef BENCH_RACE_EXIT_RATE_H
#define BENCH_RACE_EXIT_RATE_H

#include "race/cases.h"

/* It depends on the sizes alone, so a seed gives the same rate on every machine. */
long exit_trials(const struct bench_case *bench_case);
/* The fraction of those trials that end early. Meaningless after an interrupt. */
double exit_rate(const struct bench_case *bench_case, uint64_t seed);

#endif
