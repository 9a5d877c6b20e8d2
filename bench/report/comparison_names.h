/* One-line names for the rows of a comparison, as new strings. */
#ifndef BENCH_REPORT_COMPARISON_NAMES_H
#define BENCH_REPORT_COMPARISON_NAMES_H

#include "rows/row.h"

/* "multiexp λ=2048 k=256 n=2 odd prepared" */
char *name_case(const struct row *row);
/* "tmath yll w=2 (ifma)", or "(ifma → adx)" if the rows' kernels differ. */
char *name_contender(const struct row *old, const struct row *new);

#endif
