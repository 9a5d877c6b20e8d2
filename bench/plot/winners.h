/* The part of the page's summary that says which algorithm is fastest at which sizes. */
#ifndef BENCH_PLOT_WINNERS_H
#define BENCH_PLOT_WINNERS_H

#include <stdio.h>

#include "report/points.h"

/* In HTML. The cells are of one grid, each has an explicit algorithm, and their order is lost. */
void put_winners(FILE *out, struct cells cells);

#endif
