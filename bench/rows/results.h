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

/* Reads the files, of which "-" is standard input. Any fault in one ends the program, with the
 * file, line and cause. The parts of a sharded sweep within a file become one run. */
void results_load(struct results *results, char *const *paths, size_t count);
/* The same, but parts join across files too, and then count as coming from the first. */
void results_load_joined(struct results *results, char *const *paths, size_t count);
/* Fills in `cases`, and moves the rows of each together. results_load includes this. */
void gather_cases(struct results *results);
void results_free(struct results *results);

#endif
