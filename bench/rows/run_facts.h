/* What all rows of a run share, and the making of rows from a line-up's findings. */
#ifndef BENCH_ROWS_RUN_FACTS_H
#define BENCH_ROWS_RUN_FACTS_H

#include "command/options.h"
#include "rows/row.h"

/* Rows point into it, so it must stay in its place for as long as they are used. */
struct run_facts {
    struct row common;
    const char *cycle_counter;
    char *cpu;
    char seed[24], date[24];
    char chosen[ALGORITHM_COUNT][MAX_WINDOW + 1][sizeof "interleave w=30"];
};

void run_facts_init(struct run_facts *run, const struct options *options);
void run_facts_clear(struct run_facts *run);

/* A row that names the case, and no contender. */
struct row case_row(const struct run_facts *run, const struct bench_case *bench_case);
/* After lineup_count. It has times if the contender has samples. */
struct row contender_row(const struct run_facts *run, const struct bench_case *bench_case,
                         const struct contender *contender);

#endif
