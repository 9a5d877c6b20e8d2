#include "race/exit_rate.h"

#include <math.h>

#include "base/interrupt.h"
#include "race/library.h"

/* With the most trials, the standard error of a rate is below 0.004. */
static const double FEWEST_TRIALS = 10, MOST_TRIALS = 20000, WORK_OF_ALL_TRIALS = 1e8;

long exit_trials(const struct bench_case *bench_case)
{
    return (long)fmin(fmax(WORK_OF_ALL_TRIALS / case_work(bench_case), FEWEST_TRIALS), MOST_TRIALS);
}

double exit_rate(const struct bench_case *bench_case, uint64_t seed)
{
    long trials = exit_trials(bench_case), exits = 0;
    for (long trial = 0; trial < trials && !interrupted(); trial++) {
        struct operands operands;
        operands_init(&operands, bench_case, seed, (size_t)trial);
        exits += tmath_exits_early(&operands);
        operands_clear(&operands);
    }
    return (double)exits / (double)trials;
}
