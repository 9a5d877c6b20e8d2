/* What a comparison comes to as a whole, and the two writers that show it. */
#ifndef BENCH_COMPARISON_OVERVIEW_H
#define BENCH_COMPARISON_OVERVIEW_H

#include "comparison.h"
#include "stats.h"

/* Where a side comes from. A fact is "" unless all of tmath's compared rows agree on it. */
struct origin {
    char *name;
    const char *commit, *label, *date;
};

struct overview {
    const struct comparison *comparison;
    struct origin old, new;
    size_t ours, slower, faster; /* numbers of changes */
    struct estimate mean;        /* geometric, of our ratios */
    char **warnings;
    size_t warning_count;
};

/* Whether the change is past the threshold, but not shown to be more than noise. */
bool is_in_doubt(const struct change *change, double threshold);

/* For a terminal or in Markdown. */
void put_comparison_tables(const struct report *report, const struct overview *overview);
void put_comparison_json(FILE *out, const struct overview *overview);

#endif
