/* Saved results in memory, gathered into cases. */
#ifndef BENCH_ROWS_RESULTS_H
#define BENCH_ROWS_RESULTS_H

#include "rows/row.h"

struct results {
    struct row *rows;
    size_t row_count;
    struct case_rows *cases; /* in the order in which they first appear */
    size_t case_count;
    void *texts; /* the rows' strings, each stored once */
};

/* Fills in `cases`, and moves the rows of each together. results_load includes this. */
void gather_cases(struct results *results);
void results_free(struct results *results);

#endif
