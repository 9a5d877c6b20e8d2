/* Compares two result files. */
#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "compare/compare.h"
#include "compare/runs.h"
#include "rows/csv_read.h"

/* ---- Pairing their rows by case and contender ---- */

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

/* The one row of a side, or NULL if it has none with the compared figure. */
static const struct row *measured_row(struct side side, enum basis basis)
{
    const bool has_figure =
        side.count > 0 && !isnan(compared_figure(&side.rows[0]->measured, basis));
    return has_figure ? side.rows[0] : NULL;
}

/* Records a change, or a row that only one side has. Each side of `pair` has one row or none. */
static void add_pair(struct comparison *comparison, const struct side *pair)
{
    const struct row *old = measured_row(pair[OLD_FILE], comparison->basis);
    const struct row *new = measured_row(pair[NEW_FILE], comparison->basis);
    if (old != NULL && new != NULL) {
        comparison->changes[comparison->count++] = (struct change){.old = *old, .new = *new};
    } else if (old != NULL) {
        comparison->only_old[comparison->only_old_count++] = *old;
    } else if (new != NULL) {
        comparison->only_new[comparison->only_new_count++] = *new;
    }
}

/* Pairs the rows by contender and then, where a side has several, by kernel and by window. With one
 * row on each side, kernel and window are what each machine or build chose, and may differ. */
static void add_pairs(struct comparison *comparison, struct side *sides, size_t level)
{
    static row_order *const orders[] = {compare_contenders, compare_with_kernels,
                                        compare_with_windows};
    for (struct side alike[FILE_TOTAL]; take_least(sides, orders[level], alike);) {
        if (alike[OLD_FILE].count <= 1 && alike[NEW_FILE].count <= 1) {
            add_pair(comparison, alike);
        } else {
            add_pairs(comparison, alike, level + 1);
        }
    }
}

/* Fills in the changes' rows, the rows of one side only, and the numbers of rows passed over. Their
 * order does not depend on that of the files. Their strings remain those of `results`. */
static void match_rows(struct comparison *comparison, const struct results *results)
{
    struct side sides[FILE_TOTAL];
    choose_rows(comparison, results, sides);
    const struct side old = sides[OLD_FILE], new = sides[NEW_FILE];
    comparison->changes = allocate(old.count, sizeof *comparison->changes);
    comparison->only_old = allocate(old.count, sizeof *comparison->only_old);
    comparison->only_new = allocate(new.count, sizeof *comparison->only_new);

    add_pairs(comparison, sides, 0);
    free(old.rows);
    free(new.rows);
}

/* ---- The files ---- */

static const double DEFAULT_TIME_THRESHOLD = 0.10, DEFAULT_COUNT_THRESHOLD = 0.01;

static const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static void require_figures(const struct results *results, const char *const *names)
{
    bool times[FILE_TOTAL], counts[FILE_TOTAL];
    for (size_t file = 0; file < FILE_TOTAL; file++) {
        times[file] = holds_figures(results, file, BASIS_SAVED_TIMES);
        counts[file] = holds_figures(results, file, BASIS_SAVED_COUNTS);
        if (!times[file] && !counts[file]) {
            errx(STATUS_TROUBLE, "%s: no row has a time or an instruction count", names[file]);
        }
    }
    if (!(times[OLD_FILE] && times[NEW_FILE]) && !(counts[OLD_FILE] && counts[NEW_FILE])) {
        errx(STATUS_TROUBLE, "%s holds times and %s instruction counts, which cannot be compared",
             names[times[OLD_FILE] ? OLD_FILE : NEW_FILE],
             names[times[OLD_FILE] ? NEW_FILE : OLD_FILE]);
    }
}

static struct comparison compare_figures(const struct compare_request *request,
                                         const struct results *results, enum basis basis)
{
    const double usual =
        basis == BASIS_SAVED_COUNTS ? DEFAULT_COUNT_THRESHOLD : DEFAULT_TIME_THRESHOLD;
    struct comparison comparison = {.basis = basis,
                                    .old_name = file_name(request->paths[OLD_FILE]),
                                    .new_name = file_name(request->paths[NEW_FILE]),
                                    .threshold =
                                        isnan(request->threshold) ? usual : request->threshold,
                                    .allows_missing = request->allows_missing};
    if (holds_figures(results, OLD_FILE, basis) && holds_figures(results, NEW_FILE, basis)) {
        match_rows(&comparison, results);
    }
    if (score_of(&comparison).ours > 0) {
        judge_changes(&comparison);
    }
    return comparison;
}

/* A report is of one kind of figure: the times, unless there are none or only the counts fail. Ends
 * the program if no case is shared, or if one kind of figure has lost all its cases. */
static const struct comparison *choose_report(const struct comparison *times,
                                              const struct comparison *counts)
{
    const struct score timed = score_of(times), counted = score_of(counts);
    const bool lost_a_kind =
        (timed.ours == 0 && timed.fails) || (counted.ours == 0 && counted.fails);
    if (timed.ours + counted.ours == 0 || lost_a_kind) {
        errx(STATUS_TROUBLE, "%s and %s have no case in common%s", times->old_name, times->new_name,
             timed.ours > 0                     ? " among the counts"
             : counted.ours > 0                 ? " among the times"
             : times->count + counts->count > 0 ? " for tmath, only for its rivals"
                                                : "");
    }
    return timed.ours == 0 || (counted.fails && !timed.fails) ? counts : times;
}

enum status compare_files(const struct compare_request *request)
{
    if (strcmp(request->paths[OLD_FILE], "-") == 0 && strcmp(request->paths[NEW_FILE], "-") == 0) {
        errx(STATUS_TROUBLE, "only one of OLD and NEW can be standard input");
    }
    const char *const names[] = {file_name(request->paths[OLD_FILE]),
                                 file_name(request->paths[NEW_FILE])};
    struct results results;
    results_load(&results, request->paths, FILE_TOTAL, false);
    require_figures(&results, names);

    struct comparison times = compare_figures(request, &results, BASIS_SAVED_TIMES);
    struct comparison counts = compare_figures(request, &results, BASIS_SAVED_COUNTS);
    const enum status status = report_comparison(choose_report(&times, &counts), request->format);

    free_comparison(&times);
    free_comparison(&counts);
    results_free(&results);
    return status;
}
