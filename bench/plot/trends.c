/* Trends, which show a case over its runs; and the latest runs, which the other pictures show. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/phrase.h"
#include "plot/picture.h"

/* An order in which equal points are of one trend. Times must be of one CPU; counts are the same on
 * any, so a pool of runners gives one trend. */
static int compare_trends(const struct point *a, const struct point *b)
{
    bool is_count = has_instructions(a->rows);
    int order = is_count - has_instructions(b->rows);
    order = order != 0 ? order : compare_cases(&a->ours->key, &b->ours->key);
    order = order != 0 ? order : strcmp(a->ours->kernel, b->ours->kernel);
    return order != 0 || is_count ? order : strcmp(a->ours->run.cpu, b->ours->run.cpu);
}

/* Dates are in UTC and sort as text. Within one second, the order of reading decides. */
static int by_trend_and_date(const void *left, const void *right)
{
    const struct point *a = left, *b = right;
    int order = compare_trends(a, b);
    order = order != 0 ? order : strcmp(a->ours->run.date, b->ours->run.date);
    return order != 0 ? order : ORDER(a->ours, b->ours);
}

/* Steps through the trends as next_group does. Each holds the runs of one case, oldest first. */
static bool next_trend(struct points points, struct points *trend)
{
    size_t first = 0;
    if (trend->at == NULL) {
        qsort(points.at, points.count, sizeof *points.at, by_trend_and_date);
    } else {
        first = (size_t)(trend->at - points.at) + trend->count;
    }
    size_t end = first;
    while (end < points.count && compare_trends(&points.at[first], &points.at[end]) == 0) {
        end++;
    }
    *trend = (struct points){points.at + first, end - first};
    return end > first;
}

static const struct row *latest_of(struct points trend)
{
    return trend.at[trend.count - 1].ours;
}

/* ---- Pictures ---- */

static bool has_point(struct point point)
{
    for (const struct row *row = point.ours; row < point.rows.rows + point.rows.count; row++) {
        if (!isnan(row->measured.instructions) && strcmp(row->kernel, point.ours->kernel) == 0) {
            return true;
        }
    }
    return has_time(point);
}

/* Whether the points differ in date or commit. One run may have been read from two files. */
static bool has_several_runs(struct points trend)
{
    const struct row *last = latest_of(trend);
    for (size_t i = 0; i < trend.count; i++) {
        const struct row *row = trend.at[i].ours;
        if (strcmp(row->run.date, last->run.date) != 0 ||
            strcmp(row->run.commit, last->run.commit) != 0) {
            return true;
        }
    }
    return false;
}

static void add_trend(struct gallery *gallery, struct points trend)
{
    size_t shown = trend.count < MOST_TREND_RUNS ? trend.count : MOST_TREND_RUNS;
    struct points runs = {trend.at + trend.count - shown, shown};
    struct picture *picture = gallery_add(gallery, "trend.gp", SECTION_TRENDS, runs);
    const char *y = has_instructions(runs.at[0].rows) ? "instructions" : "time";
    struct row common = *latest_of(runs);
    common.run.label = "";
    for (size_t i = 0; i < runs.count; i++) {
        common.run.cpu =
            strcmp(runs.at[i].ours->run.cpu, common.run.cpu) == 0 ? common.run.cpu : "several CPUs";
    }
    picture->name =
        phrase("trend %s %s %ld", y, series_stem(&common.key, common.kernel), common.key.lambda);
    if (common.key.k != NO_COUNT) {
        add_format(&picture->name, " k%ld", common.key.k);
    }
    picture->title = phrase("Trend of %s: %s, %s", y, common.key.op, describe_sizes(&common.key));
    picture->subtitle = describe_grid(&common);
    picture->settings[0] = phrase("y=%s", y);
    picture->settings[1] = phrase("runs=%d", MOST_TREND_RUNS);
}

static int latest_first(const void *left, const void *right)
{
    const struct points *a = left, *b = right;
    int order = strcmp(latest_of(*b)->run.date, latest_of(*a)->run.date);
    return order != 0 ? order : compare_trends(a->at, b->at);
}

void add_trends(struct gallery *gallery, const struct results *results)
{
    struct points points = find_points(results, has_point, 0);
    struct points *trends = allocate(points.count, sizeof *trends);
    size_t count = 0;
    for (struct points trend = {0}; next_trend(points, &trend);) {
        if (has_several_runs(trend)) {
            trends[count++] = trend;
        }
    }
    qsort(trends, count, sizeof *trends, latest_first);
    for (size_t i = 0; i < count && i < MOST_TRENDS; i++) {
        add_trend(gallery, trends[i]);
    }
    gallery->omitted_trends = count > MOST_TRENDS ? count - MOST_TRENDS : 0;
    free(trends);
    free(points.at);
}

/* ---- The latest runs ---- */

static bool is_history(struct points trend)
{
    if (trend.count > MOST_OVERLAID_RUNS) {
        return true;
    }
    for (const struct point *a = trend.at; a < trend.at + trend.count; a++) {
        for (const struct point *b = trend.at; b < a; b++) {
            if (a->ours->run.file == b->ours->run.file &&
                strcmp(a->ours->run.commit, b->ours->run.commit) != 0) {
                return true;
            }
        }
    }
    return false;
}

static int as_read(const void *left, const void *right)
{
    const struct case_rows *a = left, *b = right;
    return ORDER(a->rows, b->rows);
}

struct results without_history(const struct results *results)
{
    /* Here a point stands for a whole case, since a case may have no row of tmath. */
    struct points cases = {allocate(results->case_count, sizeof *cases.at), results->case_count};
    for (size_t i = 0; i < cases.count; i++) {
        cases.at[i] = (struct point){results->cases[i].rows, results->cases[i]};
    }
    struct results latest = {.cases = allocate(cases.count, sizeof *latest.cases)};
    for (struct points trend = {0}; next_trend(cases, &trend);) {
        for (size_t i = is_history(trend) ? trend.count - 1 : 0; i < trend.count; i++) {
            latest.cases[latest.case_count++] = trend.at[i].rows;
            latest.row_count += trend.at[i].rows.count;
        }
    }
    qsort(latest.cases, latest.case_count, sizeof *latest.cases, as_read);
    free(cases.at);
    return latest;
}
