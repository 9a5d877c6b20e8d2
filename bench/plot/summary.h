/* What the results say, in words: which algorithm wins where, and by how much. */
#ifndef BENCH_PLOT_SUMMARY_H
#define BENCH_PLOT_SUMMARY_H

#include <stdio.h>

#include "rows/results.h"

/* In HTML, a part for each series and machine that has something to compare. */
void put_summary(FILE *out, const struct results *results);

#endif
