/* How NEW differs from OLD, case by case: what each way of comparing finds, and its report. */
#ifndef BENCH_COMPARE_COMPARISON_H
#define BENCH_COMPARE_COMPARISON_H

#include "base/stats.h"
#include "rows/row.h"

enum verdict {
    VERDICT_WITHIN, /* not shown to pass the threshold, either way */
    VERDICT_FASTER, /* beyond both threshold and noise */
    VERDICT_SLOWER, /* likewise, or in doubt and far beyond: this fails the comparison */
    VERDICT_CONTEXT /* a rival's row */
};

enum source { SOURCE_SAVED_TIMES, SOURCE_SAVED_COUNTS, SOURCE_BUILDS };

struct change {
    struct row old, new;
    double ratio, low, high; /* new / old, and its 95% interval */
    enum verdict verdict;
    bool is_in_doubt; /* neither shown to be slower than the threshold allows, nor cleared */
    double pace;      /* of saved times: the ratio of the case's rivals; 0 if it has none */
    int measurements; /* of two builds: 1, or more for a suspect case */
};

struct comparison {
    enum source source;
    const char *old_name, *new_name;
    double threshold;    /* a fraction */
    bool allows_missing; /* else a row of tmath in only_old fails the comparison */
    struct change *changes;
    size_t count;
    /* Rows with a figure that the other side lacks. */
    struct row *only_old, *only_new;
    size_t only_old_count, only_new_count;
    /* Saved rows that were passed over: as being of other runs, or as counts among times or times
     * among counts. */
    size_t old_superseded, new_superseded, of_other_kind;
    bool skips_own_run; /* OLD holds NEW's run, and the one before it is compared */
    double allowance;   /* of saved times: the fraction that variation between runs may add */
};

/* What is compared: the median time or the instructions. NAN if the row lacks it. */
double compared_figure(const struct measurement *measured, enum source source);

/* The changes that are tmath's and not a rival's. */
size_t count_our_changes(const struct comparison *comparison);
/* Whether a case is slower, or missing where that is not allowed. */
bool comparison_fails(const struct comparison *comparison);
/* Frees the three arrays. */
void free_comparison(struct comparison *comparison);

/* Where a side comes from. A fact is "" unless all of tmath's compared rows agree on it. */
struct origin {
    const char *name;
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
    const char **warnings;
    size_t warning_count;
};

/* One change at least must be tmath's. The caller frees `warnings`. */
struct overview overview_of(const struct comparison *comparison);

/* In judge.c, for saved files. Gives each change, of which one at least is tmath's, its ratio,
 * interval and verdict. The changes of a case must be neighbours. */
void judge_changes(struct comparison *comparison);

#endif
