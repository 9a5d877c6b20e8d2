#include "report/points.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"

const char *const explicit_algorithms[] = {"separate",   "kary",      "yll",
                                           "interleave", "pippenger", NULL};

/* ---- Groups ---- */

/* A copy in which whatever is not in `by` is blank. */
static struct row masked(const struct row *row, unsigned by)
{
    struct row copy = *row;
    copy.file = by & BY_FILE ? row->file : 0;
    copy.inputs = by & BY_INPUTS ? row->inputs : "";
    copy.n = by & BY_N ? row->n : 0;
    copy.batch = by & BY_BATCH ? row->batch : 0;
    copy.lambda = by & BY_LAMBDA ? row->lambda : 0;
    copy.k = by & BY_K ? row->k : 0;
    copy.base_bits = by & BY_BASE ? row->base_bits : 0;
    return copy;
}

int compare_by(const struct row *a, const struct row *b, unsigned by)
{
    const struct row left = masked(a, by), right = masked(b, by);
    int order = ORDER(left.file, right.file);
    if (by & BY_MACHINE) {
        order = order != 0 ? order : strcmp(a->cpu, b->cpu);
        order = order != 0 ? order : strcmp(a->label, b->label);
        order = order != 0 ? order : strcmp(a->kernel, b->kernel);
    }
    order = order != 0 || !(by & BY_SERIES) ? order : compare_series(&left, &right);
    order = order != 0 ? order : strcmp(left.inputs, right.inputs);
    order = order != 0 ? order : ORDER(left.n, right.n);
    order = order != 0 ? order : ORDER(left.batch, right.batch);
    return order != 0 ? order : compare_sizes(&left, &right);
}

static int in_order(const void *left, const void *right, void *by)
{
    const struct row *a = ((const struct cell *)left)->ours;
    const struct row *b = ((const struct cell *)right)->ours;
    int order = compare_by(a, b, *(const unsigned *)by);
    order = order != 0 ? order : compare_by(a, b, BY_PLACE);
    return order != 0 ? order : ORDER(b, a);
}

void sort_cells(struct cells cells, unsigned by)
{
    qsort_r(cells.at, cells.count, sizeof *cells.at, in_order, &by);
}

bool next_group(struct cells cells, unsigned by, struct cells *group)
{
    size_t first = 0;
    if (group->at == NULL) {
        sort_cells(cells, by);
    } else {
        first = (size_t)(group->at - cells.at) + group->count;
    }
    size_t end = first;
    while (end < cells.count && compare_by(cells.at[first].ours, cells.at[end].ours, by) == 0) {
        end++;
    }
    *group = (struct cells){cells.at + first, end - first};
    return end > first;
}

static bool is_of_kernel(const struct row *row, const struct row *ours)
{
    return !row_is_rival(row) && strcmp(row->kernel, ours->kernel) == 0;
}

static bool opens_cell(struct case_rows rows, const struct row *ours)
{
    for (const struct row *row = rows.rows; row < ours; row++) {
        if (is_of_kernel(row, ours)) {
            return false;
        }
    }
    return !row_is_rival(ours);
}

struct cells find_cells(const struct results *results, bool (*wanted)(struct cell), unsigned by)
{
    struct cells cells = {allocate(results->row_count, sizeof *cells.at), 0};
    for (size_t i = 0; i < results->case_count; i++) {
        struct case_rows rows = results->cases[i];
        for (const struct row *row = rows.rows; row < rows.rows + rows.count; row++) {
            if (opens_cell(rows, row) && wanted((struct cell){row, rows})) {
                cells.at[cells.count++] = (struct cell){row, rows};
            }
        }
    }
    if (by != 0) {
        size_t kept = 0;
        for (struct cells group = {0}; next_group(cells, by, &group);) {
            cells.at[kept++] = group.at[0];
        }
        cells.count = kept;
    }
    return cells;
}

bool cells_differ(struct cells cells, unsigned by)
{
    for (size_t i = 1; i < cells.count; i++) {
        if (compare_by(cells.at[0].ours, cells.at[i].ours, by) != 0) {
            return true;
        }
    }
    return false;
}

static double doublings_from(long size, double usual)
{
    return size > 0 ? fabs(log2((double)size / usual)) : 0;
}

double distance_from_usual(const struct row *row, unsigned by)
{
    const struct row sizes = masked(row, by);
    return doublings_from(sizes.lambda, 2048) + doublings_from(sizes.k, 256) +
           doublings_from(sizes.n, 2) + doublings_from(sizes.batch, 64);
}

struct cell most_usual_cell(struct cells cells)
{
    struct cell best = cells.at[0];
    for (size_t i = 1; i < cells.count; i++) {
        if (distance_from_usual(cells.at[i].ours, BY_PLACE) <
            distance_from_usual(best.ours, BY_PLACE)) {
            best = cells.at[i];
        }
    }
    return best;
}

/* ---- The rows of a cell ---- */

static const struct row *faster(const struct row *a, const struct row *b)
{
    return a == NULL || (b != NULL && b->median_ns < a->median_ns) ? b : a;
}

const struct row *fastest_of(struct cell cell, const char *algo, long w)
{
    const struct row *best = NULL;
    for (const struct row *row = cell.rows.rows; row < cell.rows.rows + cell.rows.count; row++) {
        if (is_of_kernel(row, cell.ours) && row_is_timed(row) && !row_has_threads(row) &&
            (algo == NULL || strcmp(row->algo, algo) == 0) && (w == NO_COUNT || row->w == w)) {
            best = faster(best, row);
        }
    }
    return best;
}

static const struct row *fastest_among(struct cell cell, const char *const *algorithms)
{
    const struct row *best = NULL;
    for (; *algorithms != NULL; algorithms++) {
        best = faster(best, fastest_of(cell, *algorithms, NO_COUNT));
    }
    return best;
}

const struct row *fastest_explicit(struct cell cell)
{
    return fastest_among(cell, explicit_algorithms);
}

const struct row *baseline_of(struct cell cell)
{
    static const char *const baselines[] = {"separate", "no-table", "no-exit", "loop", NULL};
    return fastest_among(cell, baselines);
}

const struct row *our_entry(struct cell cell)
{
    const struct row *automatic = fastest_of(cell, "auto", NO_COUNT);
    return automatic != NULL ? automatic : fastest_of(cell, NULL, NO_COUNT);
}

bool has_times(struct case_rows rows)
{
    for (size_t i = 0; i < rows.count; i++) {
        if (row_is_timed(&rows.rows[i])) {
            return true;
        }
    }
    return false;
}

bool has_instructions(struct case_rows rows)
{
    for (size_t i = 0; i < rows.count; i++) {
        if (!isnan(rows.rows[i].instructions)) {
            return true;
        }
    }
    return false;
}

bool has_time(struct cell cell)
{
    return fastest_of(cell, NULL, NO_COUNT) != NULL;
}

bool has_explicit(struct cell cell)
{
    return fastest_explicit(cell) != NULL;
}

bool has_baseline(struct cell cell)
{
    return baseline_of(cell) != NULL;
}

bool has_exit_rate(struct cell cell)
{
    return !isnan(cell.ours->exit_rate);
}
