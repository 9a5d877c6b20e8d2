/* The range of a ratio over many cells, and its words in the page's summary. */
#ifndef BENCH_PLOT_SPREAD_H
#define BENCH_PLOT_SPREAD_H

#include <stdio.h>

#include "report/points.h"

struct spread {
    size_t count, above; /* the cells with a ratio, and those where it is above the bar */
    double least, most;
    const struct row *least_at, *most_at;
};

/* a's time as a multiple of b's. NAN if either is NULL. */
double time_ratio(const struct row *a, const struct row *b);
/* Passes over the cells for which `ratio` gives NAN. */
struct spread spread_of(struct cells cells, double (*ratio)(struct cell), double bar);

/* These write HTML. */
void put_html_and_free(FILE *out, char *text);
/* "1.25× (λ = 2048, k = 256)" */
void put_ratio_at(FILE *out, double ratio, const struct row *row);
/* From the least to the most, each by way of `put_at`. The spread must not be empty. */
void put_spread(FILE *out, struct spread spread,
                void (*put_at)(FILE *out, double ratio, const struct row *row));

#endif
