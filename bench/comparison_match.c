#include "comparison_match.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A file's rows, or a stretch of them. */
struct side {
    const struct row **rows;
    size_t count;
};

typedef int row_order(const struct row *a, const struct row *b);

/* Equal means one contender in one case, under any kernel. tmath comes before its rivals. */
static int compare_contenders(const struct row *a, const struct row *b)
{
    int order = compare_series(a, b);
    order = order != 0 ? order : compare_sizes(a, b);
    order = order != 0 ? order : row_is_rival(a) - row_is_rival(b);
    order = order != 0 ? order : strcmp(a->impl, b->impl);
    order = order != 0 ? order : strcmp(a->algo, b->algo);
    const long left[] = {a->w, a->threads, a->table_budget};
    const long right[] = {b->w, b->threads, b->table_budget};
    for (size_t i = 0; i < COUNT_OF(left) && order == 0; i++) {
        order = ORDER(left[i], right[i]);
    }
    return order;
}

static int compare_with_kernels(const struct row *a, const struct row *b)
{
    const int order = compare_contenders(a, b);
    return order != 0 ? order : strcmp(a->kernel, b->kernel);
}

/* Dates are ISO 8601 in UTC, so they sort as text. */
static int latest_first(const void *left, const void *right)
{
    const struct row *a = *(const struct row *const *)left;
    const struct row *b = *(const struct row *const *)right;
    int order = compare_with_kernels(a, b);
    order = order != 0 ? order : strcmp(b->date, a->date);
    return order != 0 ? order : ORDER(b, a);
}

static bool has_figure(const struct comparison *comparison, const struct row *row)
{
    return row != NULL && !isnan(compared_figure(row, comparison->source));
}

/* The file's latest row for each case, contender and kernel, sorted. */
static struct side latest_rows(struct comparison *comparison, const struct results *results,
                               size_t file, size_t *superseded)
{
    const struct row **rows = allocate(results->row_count, sizeof(const struct row *));
    size_t count = 0;
    for (const struct row *row = results->rows; row < results->rows + results->row_count; row++) {
        if (row->file != file) {
            continue;
        }
        if (!has_figure(comparison, row) && (row_is_timed(row) || !isnan(row->instructions))) {
            comparison->of_other_kind++;
        } else if (has_figure(comparison, row) || row->absent[0] != '\0') {
            rows[count++] = row;
        }
    }
    qsort(rows, count, sizeof(const struct row *), latest_first);

    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && compare_with_kernels(rows[kept - 1], rows[i]) == 0) {
            *superseded += has_figure(comparison, rows[i]);
        } else {
            rows[kept++] = rows[i];
        }
    }
    return (struct side){rows, kept};
}

static struct side take_equal(struct side *side, const struct row *row, row_order *order)
{
    size_t count = 0;
    while (count < side->count && order(side->rows[count], row) == 0) {
        count++;
    }
    const struct side taken = {side->rows, count};
    *side = (struct side){side->rows + count, side->count - count};
    return taken;
}

/* Moves the least rows of two sorted sides to `taken`. False when both sides are empty. */
static bool take_least(struct side *sides, row_order *order, struct side *taken)
{
    const struct side old = sides[OLD_FILE], new = sides[NEW_FILE];
    if (old.count == 0 && new.count == 0) {
        return false;
    }
    const bool old_leads = new.count == 0 || (old.count > 0 && order(*old.rows, *new.rows) < 0);
    const struct row *least = old_leads ? *old.rows : *new.rows;
    for (size_t file = 0; file < FILE_TOTAL; file++) {
        taken[file] = take_equal(&sides[file], least, order);
    }
    return true;
}

/* Each side has one row or none. */
static void add_pair(struct comparison *comparison, const struct side *pair)
{
    const struct row *old = pair[OLD_FILE].count > 0 ? *pair[OLD_FILE].rows : NULL;
    const struct row *new = pair[NEW_FILE].count > 0 ? *pair[NEW_FILE].rows : NULL;
    if (has_figure(comparison, old) && has_figure(comparison, new)) {
        comparison->changes[comparison->count++] = (struct change){.old = *old, .new = *new};
    } else if (has_figure(comparison, old)) {
        comparison->only_old[comparison->only_old_count++] = *old;
    } else if (has_figure(comparison, new)) {
        comparison->only_new[comparison->only_new_count++] = *new;
    }
}

/* With one kernel on each side, they are what each machine or build chose: a pair, whatever their
 * names. Among several, a kernel meets only itself. */
static void match_kernels(struct comparison *comparison, struct side *contender)
{
    if (contender[OLD_FILE].count == 1 && contender[NEW_FILE].count == 1) {
        add_pair(comparison, contender);
        return;
    }
    for (struct side pair[FILE_TOTAL]; take_least(contender, compare_with_kernels, pair);) {
        add_pair(comparison, pair);
    }
}

void match_rows(struct comparison *comparison, const struct results *results)
{
    const struct side old = latest_rows(comparison, results, OLD_FILE, &comparison->old_superseded);
    const struct side new = latest_rows(comparison, results, NEW_FILE, &comparison->new_superseded);
    comparison->changes = allocate(old.count, sizeof *comparison->changes);
    comparison->only_old = allocate(old.count, sizeof *comparison->only_old);
    comparison->only_new = allocate(new.count, sizeof *comparison->only_new);

    struct side rest[] = {old, new};
    for (struct side contender[FILE_TOTAL]; take_least(rest, compare_contenders, contender);) {
        match_kernels(comparison, contender);
    }
    free(old.rows);
    free(new.rows);
}
