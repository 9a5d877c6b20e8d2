/* The part of the page's summary that says which algorithm is fastest at which sizes. */
#ifndef BENCH_SUMMARY_WINNERS_H
#define BENCH_SUMMARY_WINNERS_H

#include <stdio.h>

#include "cells.h"

/* In HTML. The cells are of one grid, each has an explicit algorithm, and their order is lost. */
void put_winners(FILE *out, struct cells cells);

#endif
