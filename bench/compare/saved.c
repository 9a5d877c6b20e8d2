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
static bool take_least(struct row_list *sides, row_order *order, struct row_list *taken)
{
    const struct row_list old = sides[OLD], new = sides[NEW];
    if (old.count == 0 && new.count == 0) {
        return false;
    }
    const bool old_leads = new.count == 0 || (old.count > 0 && order(*old.rows, *new.rows) < 0);
    const struct row *least = old_leads ? *old.rows : *new.rows;
    for (size_t file = 0; file < SIDES; file++) {
        taken[file] = take_equal(&sides[file], least, order);
    }
    return true;
}

/* The one row of a side, or NULL if it has none with the compared figure. */
static const struct row *measured_row(struct row_list side, enum basis basis)
{
    const bool has_figure =
        side.count > 0 && !isnan(compared_figure(&side.rows[0]->measured, basis));
    return has_figure ? side.rows[0] : NULL;
}

/* Pairs the rows by contender and then, where a side has several, by kernel and by window. With one
 * row on each side, kernel and window are what each machine or build chose, and may differ. */
static void add_pairs(struct comparison *comparison, struct row_list *sides, size_t level)
{
    static row_order *const orders[] = {compare_contenders, compare_with_kernels,
                                        compare_with_windows};
    for (struct row_list alike[SIDES]; take_least(sides, orders[level], alike);) {
        if (alike[OLD].count <= 1 && alike[NEW].count <= 1) {
            add_pair(comparison, measured_row(alike[OLD], comparison->basis),
                     measured_row(alike[NEW], comparison->basis));
        } else {
            add_pairs(comparison, alike, level + 1);
        }
    }
}

/* Fills in the changes' rows, the rows of one side only, and the numbers of rows passed over. Their
 * order does not depend on that of the files. */
static void match_rows(struct comparison *comparison, const struct results *results)
{
    struct row_list sides[SIDES];
    choose_rows(comparison, results, sides);
    const struct row_list old = sides[OLD], new = sides[NEW];
    add_pairs(comparison, sides, 0);
    free(old.rows);
    free(new.rows);
}

/* ---- The files ---- */

static const double DEFAULT_TIME_THRESHOLD = 0.10, DEFAULT_COUNT_THRESHOLD = 0.01;

static void require_figures(const struct results *results, const char *const *paths)
{
    const char *const names[] = {file_name(paths[OLD]), file_name(paths[NEW])};
    bool times[SIDES], counts[SIDES];
    for (size_t file = 0; file < SIDES; file++) {
        times[file] = holds_figures(results, file, BASIS_SAVED_TIMES);
        counts[file] = holds_figures(results, file, BASIS_SAVED_COUNTS);
        if (!times[file] && !counts[file]) {
            errx(STATUS_TROUBLE, "%s: no row has a time or an instruction count", names[file]);
        }
    }
    if (!(times[OLD] && times[NEW]) && !(counts[OLD] && counts[NEW])) {
        errx(STATUS_TROUBLE, "%s holds times and %s instruction counts, which cannot be compared",
             names[times[OLD] ? OLD : NEW], names[times[OLD] ? NEW : OLD]);
    }
}

static struct comparison compare_figures(const struct compare_request *request,
                                         const struct results *results, enum basis basis)
{
    const double usual =
        basis == BASIS_SAVED_COUNTS ? DEFAULT_COUNT_THRESHOLD : DEFAULT_TIME_THRESHOLD;
    struct comparison comparison = {
        basis,
        {file_name(request->paths[OLD]), file_name(request->paths[NEW])},
        .threshold = isnan(request->threshold) ? usual : request->threshold,
        .allows_missing = request->allows_missing};
    if (holds_figures(results, OLD, basis) && holds_figures(results, NEW, basis)) {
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
        errx(STATUS_TROUBLE, "%s and %s have no case in common%s", times->names[OLD],
             times->names[NEW],
             timed.ours > 0                     ? " among the counts"
             : counted.ours > 0                 ? " among the times"
             : times->count + counts->count > 0 ? " for tmath, only for its rivals"
                                                : "");
    }
    return timed.ours == 0 || (counted.fails && !timed.fails) ? counts : times;
}

enum status compare_files(const struct compare_request *request)
{
    if (strcmp(request->paths[OLD], "-") == 0 && strcmp(request->paths[NEW], "-") == 0) {
        errx(STATUS_TROUBLE, "only one of OLD and NEW can be standard input");
    }
    struct results results;
    results_load(&results, request->paths, SIDES, false);
    require_figures(&results, request->paths);

    struct comparison times = compare_figures(request, &results, BASIS_SAVED_TIMES);
    struct comparison counts = compare_figures(request, &results, BASIS_SAVED_COUNTS);
    const enum status status = report_comparison(choose_report(&times, &counts), request->format);

    free_comparison(&times);
    free_comparison(&counts);
    results_free(&results);
    return status;
}
