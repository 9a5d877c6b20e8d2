/* Saved results in memory, gathered into cases. */
#ifndef BENCH_ROWS_RESULTS_H
#define BENCH_ROWS_RESULTS_H

#include "rows/row.h"

struct results {
    struct row *rows;
    size_t row_count;
    struct case_rows *cases; /* in the order in which they first appear */
    size_t case_count;
};

/* Moves the rows of each case together, and fills in `cases`. results_load does this too. */
void gather_cases(struct results *results);
void results_free(struct results *results);

#endif
