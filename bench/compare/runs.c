/* Of NEW, only the latest commit is compared. If OLD holds that very run, as a history does, OLD is
 * taken as it was before the run. */
#include "compare/runs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"

/* ---- Orders ---- */

/* Orders the rows of a file from oldest to latest. Dates are ISO 8601 in UTC, so they sort as text;
 * of equal dates, the row that stands last is the latest. */
static int compare_ages(const struct row *a, const struct row *b)
{
    const int order = strcmp(a->run.date, b->run.date);
    return order != 0 ? order : ORDER(a->offset, b->offset);
}

static int latest_first(const void *left, const void *right)
{
    const struct row *a = *(const struct row *const *)left, *b = *(const struct row *const *)right;
    const int order = compare_with_windows(a, b);
    return order != 0 ? order : compare_ages(b, a);
}

static int by_run(const void *left, const void *right)
{
    return compare_runs(&(*(const struct row *const *)left)->run,
                        &(*(const struct row *const *)right)->run);
}

/* ---- The rows that may be compared ---- */

/* The run of the latest row in a file, which must have a row. */
static const struct run *latest_run(const struct results *results, size_t file)
{
    const struct row *latest = NULL;
    for (const struct row *row = results->rows; row < results->rows + results->row_count; row++) {
        if (row->run.file == file && (latest == NULL || compare_ages(row, latest) > 0)) {
            latest = row;
        }
    }
    return &latest->run;
}

/* Whether the run is in NEW, but not of its latest commit. */
static bool is_outdated(const struct run *run, const struct run *newest)
{
    return run->file == NEW && strcmp(run->commit, newest->commit) != 0;
}

bool holds_figures(const struct results *results, size_t file, enum basis basis)
{
    const struct run *newest = latest_run(results, NEW);
    for (const struct row *row = results->rows; row < results->rows + results->row_count; row++) {
        if (row->run.file == file && !isnan(compared_figure(&row->measured, basis)) &&
            !is_outdated(&row->run, newest)) {
            return true;
        }
    }
    return false;
}

static bool is_of_other_kind(const struct row *row, enum basis basis)
{
    return isnan(compared_figure(&row->measured, basis)) &&
           (row_is_timed(row) || !isnan(row->measured.instructions));
}

/* Adds the rows of one case in one run that have the compared figure, or are absent. If the case
 * has the other kind of figure, its absent rows are left out too: a contender that cannot be
 * counted can still be timed. */
static void add_candidates(struct comparison *comparison, struct case_rows rows,
                           struct row_list *side)
{
    size_t others = 0;
    for (size_t i = 0; i < rows.count; i++) {
        others += is_of_other_kind(&rows.rows[i], comparison->basis);
    }
    comparison->of_other_kind += others;
    for (const struct row *row = rows.rows; row < rows.rows + rows.count; row++) {
        if (!isnan(compared_figure(&row->measured, comparison->basis)) ||
            (row->absent[0] != '\0' && others == 0)) {
            side->rows[side->count++] = row;
        }
    }
}

static struct row_list new_list(size_t room)
{
    return (struct row_list){allocate(room, sizeof(const struct row *)), 0};
}

static struct row_list candidates(struct comparison *comparison, const struct results *results,
                                  size_t file)
{
    struct row_list side = new_list(results->row_count);
    for (size_t i = 0; i < results->case_count; i++) {
        if (results->cases[i].rows->run.file == file) {
            add_candidates(comparison, results->cases[i], &side);
        }
    }
    qsort(side.rows, side.count, sizeof(const struct row *), latest_first);
    return side;
}

struct row_list take_equal(struct row_list *side, const struct row *row, row_order *order)
{
    size_t start = 0;
    while (start < side->count && order(side->rows[start], row) < 0) {
        start++;
    }
    size_t end = start;
    while (end < side->count && order(side->rows[end], row) == 0) {
        end++;
    }
    const struct row_list like = {side->rows + start, end - start};
    *side = (struct row_list){side->rows + end, side->count - end};
    return like;
}

/* Takes the rows that measure the same contender in the same case as `row`. */
static struct row_list take_like(struct row_list *side, const struct row *row)
{
    return take_equal(side, row, compare_with_windows);
}

/* Whether two fields are equal, or one is unknown: a history may lack a column. */
static bool may_be_equal(const char *a, const char *b)
{
    return a[0] == '\0' || b[0] == '\0' || strcmp(a, b) == 0;
}

/* Whether two dates are equal, given that a spreadsheet may have dropped the seconds of either. */
static bool may_be_same_date(const char *a, const char *b)
{
    const size_t minute = strlen("2026-12-25T09:30");
    return strcmp(a, b) == 0 || (strncmp(a, b, minute) == 0 && (strcmp(a + minute, ":00Z") == 0 ||
                                                                strcmp(b + minute, ":00Z") == 0));
}

/* The index in `like` of a copy of this very measurement, or like.count if there is none. A
 * spreadsheet may have rounded the copy's figure to a whole number. */
static size_t find_copy(struct row_list like, const struct row *row, enum basis basis)
{
    for (size_t i = 0; i < like.count; i++) {
        const struct row *other = like.rows[i];
        const double figure = compared_figure(&row->measured, basis),
                     others = compared_figure(&other->measured, basis);
        if ((fabs(figure - others) <= 0.5 || (isnan(figure) && isnan(others))) &&
            may_be_same_date(other->run.date, row->run.date) &&
            may_be_equal(row->run.commit, other->run.commit) &&
            may_be_equal(row->run.label, other->run.label)) {
            return i;
        }
    }
    return like.count;
}

/* ---- NEW ---- */

/* Chooses NEW's latest row for each contender and case. A run that was repeated later, and that OLD
 * holds too, is left out, or its rows would hide those that the repeat has lost. */
static struct row_list choose_new(struct row_list all, struct row_list old,
                                  const struct run *newest, enum basis basis)
{
    struct row_list chosen = new_list(all.count), repeated = new_list(all.count);
    for (size_t i = 0; i < all.count; i++) {
        const struct row *row = all.rows[i];
        if (is_outdated(&row->run, newest)) {
            continue;
        }
        if (chosen.count == 0 || compare_with_windows(chosen.rows[chosen.count - 1], row) != 0) {
            chosen.rows[chosen.count++] = row;
        } else if (compare_runs(&row->run, newest) != 0) {
            repeated.rows[repeated.count++] = row;
        }
    }
    qsort(repeated.rows, repeated.count, sizeof(const struct row *), by_run);

    size_t kept = 0;
    for (size_t i = 0; i < chosen.count; i++) {
        const struct row *row = chosen.rows[i];
        const struct row_list like = take_like(&old, row);
        if (find_copy(like, row, basis) == like.count ||
            bsearch(&row, repeated.rows, repeated.count, sizeof(const struct row *), by_run) ==
                NULL) {
            chosen.rows[kept++] = row;
        }
    }
    free(repeated.rows);
    return (struct row_list){chosen.rows, kept};
}

/* ---- OLD ---- */

/* Whether a row of OLD, of any case or kernel, is from before all of NEW. */
static bool has_earlier_row(struct row_list old, struct row_list new)
{
    const char *first = NULL;
    for (size_t i = 0; i < new.count; i++) {
        first = first == NULL || strcmp(new.rows[i]->run.date, first) < 0 ? new.rows[i]->run.date
                                                                          : first;
    }
    for (size_t i = 0; i < old.count && first != NULL; i++) {
        if (strcmp(old.rows[i]->run.date, first) < 0 &&
            !may_be_same_date(old.rows[i]->run.date, first)) {
            return true;
        }
    }
    return false;
}

/* Whether OLD has a copy of a row of NEW, and an earlier run to put in its place. */
static bool holds_run_before(struct row_list old, struct row_list new, enum basis basis)
{
    const bool has_earlier = has_earlier_row(old, new);
    for (size_t i = 0; i < new.count; i++) {
        const struct row_list like = take_like(&old, new.rows[i]);
        if (find_copy(like, new.rows[i], basis) + (has_earlier ? 0 : 1) < like.count) {
            return true;
        }
    }
    return false;
}

/* Drops NEW's own rows from OLD, with all that came after them. */
static void go_back(struct row_list *old, struct row_list new, const struct run *newest,
                    enum basis basis)
{
    size_t kept = 0;
    for (struct row_list rest = *old; rest.count > 0;) {
        const struct row_list like = take_like(&rest, *rest.rows);
        const struct row_list own = take_like(&new, *like.rows);
        const size_t copy = own.count > 0 ? find_copy(like, *own.rows, basis) : like.count;
        for (size_t i = copy < like.count ? copy + 1 : 0; i < like.count; i++) {
            if (newest->date[0] == '\0' || strcmp(like.rows[i]->run.date, newest->date) <= 0) {
                old->rows[kept++] = like.rows[i];
            }
        }
    }
    old->count = kept;
}

/* Which of two rows of OLD to compare with: the later, unless only the earlier is of NEW's CPU. */
static const struct row *better_of(const struct row *a, const struct row *b,
                                   const struct run *newest)
{
    const int order =
        ORDER(strcmp(a->run.cpu, newest->cpu) == 0, strcmp(b->run.cpu, newest->cpu) == 0);
    return (order != 0 ? order : compare_ages(a, b)) > 0 ? a : b;
}

static const struct row *best_of(struct row_list side, const struct run *newest)
{
    const struct row *best = *side.rows;
    for (size_t i = 1; i < side.count; i++) {
        best = better_of(side.rows[i], best, newest);
    }
    return best;
}

/* Chooses OLD's best row for each contender and case. A row that NEW lacks counts only if it is of
 * OLD's last commit on that CPU, since a history keeps cases that were given up long ago. */
static struct row_list choose_old(struct row_list all, struct row_list new,
                                  const struct run *newest)
{
    struct row_list chosen = new_list(all.count);
    const struct row *last = all.count > 0 ? best_of(all, newest) : NULL;
    while (all.count > 0) {
        const struct row *row = best_of(take_like(&all, *all.rows), newest);
        if (take_like(&new, row).count > 0 || (strcmp(row->run.commit, last->run.commit) == 0 &&
                                               strcmp(row->run.cpu, last->run.cpu) == 0)) {
            chosen.rows[chosen.count++] = row;
        }
    }
    return chosen;
}

static size_t count_figures(struct row_list side, enum basis basis)
{
    size_t count = 0;
    for (size_t i = 0; i < side.count; i++) {
        count += isnan(compared_figure(&side.rows[i]->measured, basis)) ? 0 : 1;
    }
    return count;
}

void choose_rows(struct comparison *comparison, const struct results *results,
                 struct row_list sides[SIDES])
{
    const enum basis basis = comparison->basis;
    const struct run *newest = latest_run(results, NEW);
    struct row_list old = candidates(comparison, results, OLD);
    const struct row_list new = candidates(comparison, results, NEW);

    sides[NEW] = choose_new(new, old, newest, basis);
    comparison->skips_own_run = holds_run_before(old, sides[NEW], basis);
    if (comparison->skips_own_run) {
        go_back(&old, sides[NEW], newest, basis);
    }
    sides[OLD] = choose_old(old, sides[NEW], newest);

    comparison->superseded[OLD] = count_figures(old, basis) - count_figures(sides[OLD], basis);
    comparison->superseded[NEW] = count_figures(new, basis) - count_figures(sides[NEW], basis);
    free(old.rows);
    free(new.rows);
}
