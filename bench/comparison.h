/* How NEW differs from OLD, case by case: what each way of comparing finds, and its report. */
#ifndef BENCH_COMPARISON_H
#define BENCH_COMPARISON_H

#include "common.h"
#include "report.h"

enum verdict {
    VERDICT_WITHIN, /* not shown to pass the threshold, either way */
    VERDICT_FASTER, /* beyond both threshold and noise */
    VERDICT_SLOWER, /* likewise: this fails the comparison */
    VERDICT_CONTEXT /* a rival's row */
};

enum source { SOURCE_SAVED_TIMES, SOURCE_SAVED_COUNTS, SOURCE_BUILDS };

struct change {
    struct row old, new;
    double ratio, low, high; /* new / old, and its 95% interval */
    enum verdict verdict;
    int measurements; /* of two builds: 1, or more for a suspect case */
};

struct comparison {
    enum source source;
    const char *old_name, *new_name;
    double threshold; /* a fraction */
    struct change *changes;
    size_t count;
    /* Rows with a figure that the other side lacks. */
    struct row *only_old, *only_new;
    size_t only_old_count, only_new_count;
    /* Saved rows that were passed over: for a later row of their case, or as counts among times
     * or times among counts. */
    size_t old_superseded, new_superseded, of_other_kind;
};

/* What is compared: the median time or the instructions. NAN if the row lacks it. */
double compared_figure(const struct row *row, enum source source);

/* Writes the changes, their geometric mean, any warnings and the verdict to standard output.
 * STATUS_WRONG if a case is slower. One change at least must be tmath's; there is no CSV form. */
enum status report_comparison(const struct comparison *comparison, enum format format);

#endif
