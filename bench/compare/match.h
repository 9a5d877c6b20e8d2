/* Pairs the rows of two saved files by case and contender. */
#ifndef BENCH_COMPARE_MATCH_H
#define BENCH_COMPARE_MATCH_H

#include "compare/runs.h"

/* Given the source, fills in the changes' rows, the rows of one side only, and the numbers of rows
 * passed over. Their order does not depend on that of the files. The three arrays are the caller's
 * to free; their strings remain those of `results`. */
void match_rows(struct comparison *comparison, const struct results *results);

#endif
