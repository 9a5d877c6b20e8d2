/* What a comparison comes to as a whole, and the two writers that show it. */
#ifndef BENCH_COMPARE_OVERVIEW_H
#define BENCH_COMPARE_OVERVIEW_H

#include "base/stats.h"
#include "compare/comparison.h"

/* Where a side comes from. A fact is "" unless all of tmath's compared rows agree on it. */
struct origin {
    char *name;
    const char *commit, *label, *date;
};

struct overview {
    const struct comparison *comparison;
    struct origin old, new;
    size_t ours, slower, faster; /* numbers of changes */
    size_t in_doubt;             /* likewise, whether they fail or not */
    size_t missing;              /* tmath's rows that only OLD has timed */
    bool fails;
    struct estimate mean; /* geometric, of our ratios */
    char **warnings;
    size_t warning_count;
};

/* For a terminal or in Markdown. */
void put_comparison_tables(const struct report *report, const struct overview *overview);
void put_comparison_json(FILE *out, const struct overview *overview);

#endif
