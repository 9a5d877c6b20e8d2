/* Making rows from what a race has found. */
#ifndef BENCH_ROWS_FROM_RACE_H
#define BENCH_ROWS_FROM_RACE_H

#include "race/lineup.h"
#include "rows/row.h"

/* The facts of a run that starts now. A NULL commit stands for that of this program. */
struct run start_run(uint64_t seed, const char *commit, const char *label);
/* A row that names the case, and no contender. */
struct row case_row(const struct run *run, const struct bench_case *bench_case);
/* The row of a contender that has been screened. It has times if the contender has samples. */
struct row contender_row(const struct run *run, const struct bench_case *bench_case,
                         const struct contender *contender);

#endif
