/* The index.html of plot: the findings in words, the pictures, and the tables. */
#ifndef BENCH_PLOT_PAGE_H
#define BENCH_PLOT_PAGE_H

#include "base/file_kind.h"
#include "plot/picture.h"

extern const struct file_kind page_kind;

#define NO_PICTURES "No rival, second size or choice of algorithm to compare with: nothing to draw."

/* Writes the page. `results` holds the latest runs, out of the `rows_read` rows of the files. */
void put_page(FILE *out, const struct gallery *gallery, const struct results *results,
              size_t rows_read);

#endif
