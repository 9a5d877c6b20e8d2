/* What all rows of a run share, and the making of rows from a line-up's findings. */
#ifndef BENCH_ROWS_RUN_FACTS_H
#define BENCH_ROWS_RUN_FACTS_H

#include "race/lineup.h"
#include "rows/row.h"

struct run_facts {
    struct row common;
    const char *cycle_counter;
};

/* Those of a run that starts now. A NULL commit stands for that of this program. */
struct run_facts start_run(uint64_t seed, const char *commit, const char *label);

/* A row that names the case, and no contender. */
struct row case_row(const struct run_facts *run, const struct bench_case *bench_case);
/* After lineup_count. It has times if the contender has samples. */
struct row contender_row(const struct run_facts *run, const struct bench_case *bench_case,
                         const struct contender *contender);

#endif
