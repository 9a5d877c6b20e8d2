/* Results as the pictures, the summary and the short tables see them: cases, sorted into groups. */
#ifndef BENCH_REPORT_POINTS_H
#define BENCH_REPORT_POINTS_H

#include "rows/results.h"

/* A case under one of tmath's kernels; `ours` is its first row of that kernel. */
struct point {
    const struct row *ours;
    struct case_rows rows;
};

struct points {
    struct point *at;
    size_t count;
};

/* What rows may be told apart by, as bits. */
enum {
    BY_MACHINE = 1, /* CPU, label and kernel */
    BY_FILE = 2,
    BY_SERIES = 4, /* but for the next three */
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

/* A new array of the wanted points. Of those that are equal `by`, only the last read is kept; with
 * 0, all are. */
struct points find_points(const struct results *results, bool (*wanted)(struct point), unsigned by);
/* Sorts `by` this, then by everything else; of equal points, the last read comes first. */
void sort_points(struct points points, unsigned by);
/* Steps through the groups that are equal `by`, from a zeroed `group`. The first step sorts. */
bool next_group(struct points points, unsigned by, struct points *group);
bool points_differ(struct points points, unsigned by);

/* How far the row's sizes, among those in `by`, are from λ = 2048, k = 256, n = 2 and a batch
 * of 64. */
double distance_from_usual(const struct case_key *key, unsigned by);
struct point most_usual_point(struct points points);

/* tmath's algorithms but auto, up to a NULL. */
extern const char *const explicit_algorithms[];

/* These give the fastest timed one-thread row of their kind in the point's kernel, or NULL. A NULL
 * `algo` and a `w` of NO_COUNT stand for any. */
const struct row *fastest_of(struct point point, const char *algo, long w);
const struct row *fastest_explicit(struct point point);
/* What a speed-up is measured against: separate, no-table, no-exit or loop. */
const struct row *baseline_of(struct point point);
/* What a user gets: auto or, without it, the fastest. */
const struct row *our_entry(struct point point);

/* Whether any contender has them. */
bool has_times(struct case_rows rows);
bool has_instructions(struct case_rows rows);

bool has_time(struct point point);
bool has_explicit(struct point point);
bool has_baseline(struct point point);
bool has_exit_rate(struct point point);

#endif
