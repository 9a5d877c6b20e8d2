/* Decides which changes between two saved files are beyond both threshold and noise. */
#ifndef BENCH_COMPARE_JUDGE_H
#define BENCH_COMPARE_JUDGE_H

#include "compare/comparison.h"

size_t count_our_changes(const struct comparison *comparison);
/* Gives each change, of which one at least is tmath's, its ratio, interval and verdict. */
void judge_changes(struct comparison *comparison);

#endif
