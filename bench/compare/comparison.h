/* How NEW differs from OLD, case by case and as a whole. */
#ifndef BENCH_COMPARE_COMPARISON_H
#define BENCH_COMPARE_COMPARISON_H

#include "base/stats.h"
#include "rows/row.h"

/* For saved files, a row's side is its `run.file`. */
enum side { OLD, NEW, SIDES };

enum verdict {
    VERDICT_WITHIN, /* not shown to pass the threshold, either way */
    VERDICT_FASTER, /* beyond both threshold and noise */
    VERDICT_SLOWER, /* beyond both, or in doubt and far beyond: this fails the comparison */
    VERDICT_RIVAL   /* a rival's row */
};

/* What the two sides are compared by. */
enum basis { BASIS_SAVED_TIMES, BASIS_SAVED_COUNTS, BASIS_BUILDS };

/* One contender in one case, on both sides. */
struct change {
    struct row old, new;
    double ratio, low, high; /* new / old, and its 95% interval */
    enum verdict verdict;
    bool is_in_doubt;    /* neither shown to be slower than the threshold allows, nor cleared */
    double rivals_ratio; /* for saved times: new / old of the case's rivals, or 0 */
    int looks;           /* for two builds: the looks that the case got */
};

struct comparison {
    enum basis basis;
    const char *names[SIDES];
    double threshold;    /* a fraction */
    bool allows_missing; /* else a row of tmath in only[OLD] fails the comparison */
    struct change *changes;
    size_t count;
    /* Each side's rows with a figure that the other side lacks. */
    struct unmatched {
        struct row *rows;
        size_t count;
    } only[SIDES];
    /* The numbers of saved rows that were left out: because they are of other runs, or are counts
     * among times or times among counts. */
    size_t superseded[SIDES], of_other_kind;
    bool skips_own_run; /* OLD holds NEW's run, and the one before it is compared */
    double allowance;   /* for saved times: the fraction allowed for variation between runs */
};

/* The figure that is compared: the median time or the instructions. NAN if it is lacking. */
double compared_figure(const struct measurement *measured, enum basis basis);

struct score {
    size_t ours;                     /* the changes that are tmath's and not a rival's */
    size_t slower, faster, in_doubt; /* of those */
    size_t missing;                  /* tmath's rows that only OLD has timed */
    bool fails;                      /* a case is slower, or missing where that is not allowed */
};

struct score score_of(const struct comparison *comparison);
/* Records a change or, if one of the rows is NULL, a row of one side only. */
void add_pair(struct comparison *comparison, const struct row *old, const struct row *new);
/* Frees the three arrays. */
void free_comparison(struct comparison *comparison);

/* Where a side comes from. A fact is "" unless all of tmath's compared rows agree on it. */
struct origin {
    const char *name;
    const char *commit, *label, *date;
};

struct overview {
    const struct comparison *comparison;
    struct origin origins[SIDES];
    struct score score;
    struct estimate mean; /* geometric, of our ratios */
    const char **warnings;
    size_t warning_count;
};

/* Sums up a comparison in which one change at least is tmath's. The caller frees `warnings`. */
struct overview overview_of(const struct comparison *comparison);

/* In judge.c, for saved files. Gives each change, of which one at least is tmath's, its ratio,
 * interval and verdict. The changes of a case must be neighbours. */
void judge_changes(struct comparison *comparison);

/* ---- sign_test.c: whether two builds differ in a case, from independent trials ---- */

/* Every case gets the first look. A suspect gets the next, with twice the trials, all new. */
enum { FIRST_TRIALS = 12, MAX_LOOKS = 3, MAX_TRIALS = FIRST_TRIALS << (MAX_LOOKS - 1) };

/* The chance of `heads` or more in `count` tosses of a fair coin. count ≤ 1000. */
double sign_test(size_t heads, size_t count);

/* Sets a change's ratio, interval, verdict and looks from the trials of look number `look`,
 * counted from 1, in a comparison of `case_count` cases. Sorts the ratios. True if the case needs
 * another look. One that is in doubt after the last fails if its median is over twice the
 * threshold. */
bool judge_trials(struct change *change, double *ratios, size_t count, int look, double threshold,
                  size_t case_count);

#endif
