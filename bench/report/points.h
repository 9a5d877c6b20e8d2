/* Results as the pictures, the findings and the short tables see them: as points in groups. */
#ifndef BENCH_REPORT_POINTS_H
#define BENCH_REPORT_POINTS_H

#include "rows/results.h"

/* A point is a case under one of tmath's kernels. `ours` is its first row of that kernel. */
struct point {
    const struct row *ours;
    struct case_rows rows;
};

struct points {
    struct point *at;
    size_t count;
};

/* The properties by which points can be sorted and grouped, as bits. A grid holds the points that
 * differ in their sizes alone, and a place those that are the same case on the same machine. */
enum {
    BY_MACHINE = 1, /* CPU, label and kernel */
    BY_FILE = 2,
    BY_SERIES = 4, /* operation, race and modulus */
    BY_INPUTS = 8,
    BY_N = 16,
    BY_BATCH = 32,
    BY_LAMBDA = 64,
    BY_K = 128,
    BY_BASE = 256,
    BY_SOURCE = BY_MACHINE | BY_FILE,
    BY_GRID = BY_MACHINE | BY_SERIES | BY_INPUTS | BY_N | BY_BATCH,
    BY_PLACE = BY_GRID | BY_LAMBDA | BY_K | BY_BASE
};

/* A copy in which the sizes and inputs that are not in `by` are empty. */
struct case_key masked(const struct case_key *key, unsigned by);
int compare_by(const struct row *a, const struct row *b, unsigned by);

/* A new array of the wanted points. Of those that are equal in the properties `by`, only the last
 * read is kept; with 0, all are. */
struct points find_points(const struct results *results, bool (*wanted)(struct point), unsigned by);
/* Sorts by these properties, then by all others; of equal points, the last read comes first. */
void sort_points(struct points points, unsigned by);
/* Steps through the groups of points that are equal in the properties `by`. Start with a zeroed
 * `group`; the first step sorts the points. */
bool next_group(struct points points, unsigned by, struct points *group);
bool points_differ(struct points points, unsigned by);

/* How many doublings the sizes in `by` are from λ = 2048, k = 256, n = 2 and a batch of 64. */
double distance_from_usual(const struct case_key *key, unsigned by);
struct point most_usual_point(struct points points);

/* These give the fastest timed one-thread row of their kind in the point's kernel, or NULL. A NULL
 * `algo` and a `w` of NO_COUNT stand for any. */
const struct row *fastest_of(struct point point, const char *algo, long w);
/* Among tmath's algorithms other than auto. */
const struct row *fastest_explicit(struct point point);
/* The row against which a speed-up is measured: separate, no-table, no-exit or loop. */
const struct row *baseline_of(struct point point);
/* The row that stands for tmath: auto or, without it, the fastest. */
const struct row *our_row(struct point point);

/* Whether any row of the case has a time, or an instruction count. */
bool has_times(struct case_rows rows);
bool has_instructions(struct case_rows rows);

bool has_time(struct point point);
bool has_explicit(struct point point);
bool has_baseline(struct point point);
bool has_exit_rate(struct point point);

#endif
