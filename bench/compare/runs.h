/* Which rows of two saved files are compared, since either may hold many runs. */
#ifndef BENCH_COMPARE_RUNS_H
#define BENCH_COMPARE_RUNS_H

#include "compare/comparison.h"
#include "rows/results.h"

/* A file's rows, or a stretch of them. */
struct row_list {
    const struct row **rows;
    size_t count;
};

/* Takes the rows that equal `row` off the front of a sorted side, and drops any before them. */
struct row_list take_equal(struct row_list *side, const struct row *row, row_order *order);
/* Whether a file has figures of that basis. In NEW, only its latest commit counts. */
bool holds_figures(const struct results *results, size_t file, enum basis basis);
/* Gives each side one row for each case, contender, kernel and window, sorted by those, and notes
 * in the comparison what it passes over. The caller frees each side's `rows`. */
void choose_rows(struct comparison *comparison, const struct results *results,
                 struct row_list sides[SIDES]);

#endif
