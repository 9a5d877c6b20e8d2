/* What the results say, in words and in HTML: who wins where, and by how much. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/phrase.h"
#include "plot/picture.h"
#include "report/markup.h"

/* The range of a ratio over many points. */
struct spread {
    size_t count, above; /* the points with a ratio, and those where it is above the bar */
    double least, most;
    const struct case_key *least_at, *most_at;
};

/* a's time as a multiple of b's. NAN if either is NULL. */
static double time_ratio(const struct row *a, const struct row *b)
{
    return a != NULL && b != NULL ? a->measured.median_ns / b->measured.median_ns : NAN;
}

/* The range of `ratio` over the points, without those for which it gives NAN. */
static struct spread spread_of(struct points points, double (*ratio)(struct point), double bar)
{
    struct spread spread = {0};
    for (size_t i = 0; i < points.count; i++) {
        double value = ratio(points.at[i]);
        if (isnan(value)) {
            continue;
        }
        if (spread.count == 0 || value < spread.least) {
            spread.least = value;
            spread.least_at = &points.at[i].ours->key;
        }
        if (spread.count == 0 || value > spread.most) {
            spread.most = value;
            spread.most_at = &points.at[i].ours->key;
        }
        spread.count++;
        spread.above += value > bar;
    }
    return spread;
}

/* "1.25× (λ = 2048, k = 256)" */
static void put_ratio_at(FILE *out, double ratio, const struct case_key *key)
{
    fprintf(out, "%.2f× (", ratio);
    put_html(out, describe_sizes(key));
    fputc(')', out);
}

/* Writes "from LEAST to MOST", each by way of `put_at`. The spread must not be empty. */
static void put_spread(FILE *out, struct spread spread,
                       void (*put_at)(FILE *out, double ratio, const struct case_key *key))
{
    if (spread.least_at != spread.most_at) {
        fputs("from ", out);
        put_at(out, spread.least, spread.least_at);
        fputs(" to ", out);
    }
    put_at(out, spread.most, spread.most_at);
}

/* ---- The fastest algorithm ---- */

/* auto counts as near the best up to this multiple of its time. */
static const double NEAR = 1.1;

static double winner_gain(struct point point)
{
    return time_ratio(fastest_of(point, "separate", NO_COUNT), fastest_explicit(point));
}

static double auto_loss(struct point point)
{
    return time_ratio(fastest_of(point, "auto", NO_COUNT), fastest_explicit(point));
}

static void put_usual_point(FILE *out, struct point point)
{
    const struct row *best = fastest_explicit(point), *rival = fastest_rival(point.rows, NULL);
    struct scale scale = scale_for(best->measured.median_ns);
    fputs("<p>At ", out);
    put_html(out, describe_sizes(&best->key));
    fputs(" the fastest explicit choice is <b>", out);
    put_html(out, describe_algorithm(best));
    fprintf(out, "</b>, with %.*f %s", scale.decimals, best->measured.median_ns / scale.ns,
            scale.unit);
    if (!isnan(winner_gain(point))) {
        fprintf(out, ", %.2f× the speed of separate exponentiations", winner_gain(point));
    }
    if (rival != NULL) {
        fprintf(out, ", %.2f× the speed of the fastest rival (", speed_against(best, rival));
        put_html(out, phrase("%s %s", rival->impl, rival->algo));
        fputc(')', out);
    }
    fputc('.', out);
    const struct row *automatic = fastest_of(point, "auto", NO_COUNT);
    if (automatic != NULL) {
        fputs(" auto ", out);
        if (automatic->chosen[0] != '\0') {
            put_html(out, phrase("chooses %s and ", automatic->chosen));
        }
        fprintf(out, "takes %.2f× that time.", auto_loss(point));
    }
    fputs("</p>\n", out);
}

static int compare_winners(const void *left, const void *right)
{
    const struct row *a = fastest_explicit(*(const struct point *)left);
    const struct row *b = fastest_explicit(*(const struct point *)right);
    int order = strcmp(a->algo, b->algo);
    return order != 0 ? order : ORDER(a->w, b->w);
}

/* How many points, from `first` on, have the same winner. */
static size_t winning_streak(struct points points, size_t first)
{
    size_t end = first + 1;
    while (end < points.count && compare_winners(&points.at[first], &points.at[end]) == 0) {
        end++;
    }
    return end - first;
}

static void put_range(FILE *out, const char *name, long least, long most)
{
    if (least == most) {
        fprintf(out, "%s = %ld", name, least);
    } else {
        fprintf(out, "%s = %ld to %ld", name, least, most);
    }
}

/* Names the winners at one λ, in the order of k, since the best window depends on k above all. */
static void put_winners_along_k(FILE *out, struct points points, long lambda)
{
    for (struct points line = {0}; next_group(points, BY_LAMBDA, &line);) {
        if (line.at[0].ours->key.lambda != lambda || line.count < 2) {
            continue;
        }
        fprintf(out, "<p>With λ = %ld the winner is ", lambda);
        for (size_t i = 0, count; i < line.count; i += count) {
            count = winning_streak(line, i);
            put_html(out, describe_algorithm(fastest_explicit(line.at[i])));
            put_range(out, " at k", line.at[i].ours->key.k, line.at[i + count - 1].ours->key.k);
            fputs(i + count < line.count ? "; " : ".</p>\n", out);
        }
    }
}

/* Describes the sizes at which one algorithm and window wins. */
static void put_territory(FILE *out, struct points won)
{
    struct case_key least = won.at[0].ours->key, most = least;
    for (size_t i = 1; i < won.count; i++) {
        const struct row *row = won.at[i].ours;
        least.lambda = row->key.lambda < least.lambda ? row->key.lambda : least.lambda;
        most.lambda = row->key.lambda > most.lambda ? row->key.lambda : most.lambda;
        least.k = row->key.k < least.k ? row->key.k : least.k;
        most.k = row->key.k > most.k ? row->key.k : most.k;
    }
    fputs("<li>", out);
    put_html(out, describe_algorithm(fastest_explicit(won.at[0])));
    fprintf(out, " wins at %zu, %s ", won.count, won.count > 1 ? "within" : "namely");
    put_range(out, "λ", least.lambda, most.lambda);
    put_range(out, " and k", least.k, most.k);
    struct spread gain = spread_of(won, winner_gain, 1);
    if (gain.count > 1) {
        fprintf(out, ", at %.2f× to %.2f× the speed of separate", gain.least, gain.most);
    } else if (gain.count == 1) {
        fprintf(out, ", at %.2f× the speed of separate", gain.most);
    }
    fputs(".</li>\n", out);
}

static int largest_first(const void *left, const void *right)
{
    const struct points *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : compare_winners(a->at, b->at);
}

static void put_territories(FILE *out, struct points points)
{
    qsort(points.at, points.count, sizeof *points.at, compare_winners);
    struct points *territories = allocate(points.count, sizeof *territories);
    size_t count = 0;
    for (size_t i = 0; i < points.count; i += territories[count++].count) {
        territories[count] = (struct points){&points.at[i], winning_streak(points, i)};
    }
    qsort(territories, count, sizeof *territories, largest_first);
    fprintf(out, "<p>Of the %zu sizes:</p>\n<ul>\n", points.count);
    for (size_t i = 0; i < count; i++) {
        put_territory(out, territories[i]);
    }
    fputs("</ul>\n", out);
    free(territories);
}

/* Says which algorithm wins where on one grid. Each point must have an explicit algorithm. The
 * points are left in another order. */
static void put_winners(FILE *out, struct points points)
{
    struct point usual = most_usual_point(points);
    put_usual_point(out, usual);
    if (points.count == 1) {
        return;
    }
    put_winners_along_k(out, points, usual.ours->key.lambda);
    struct spread loss = spread_of(points, auto_loss, NEAR);
    put_territories(out, points);
    if (loss.count > 0) {
        fprintf(out, "<p>auto is within %.0f%% of the best explicit choice at %zu of %zu sizes. ",
                100 * (NEAR - 1), loss.count - loss.above, loss.count);
        fputs("Its time against that choice is at worst ", out);
        put_ratio_at(out, loss.most, loss.most_at);
        fputs(".</p>\n", out);
    }
}

/* ---- Ratios over many points. A point that lacks one gives NAN. ---- */

static double rival_speed(struct point point)
{
    return time_ratio(fastest_rival(point.rows, NULL), our_row(point));
}

static double table_gain(struct point point)
{
    return time_ratio(fastest_of(point, "no-table", NO_COUNT), fastest_of(point, "comb", NO_COUNT));
}

static double exit_gain(struct point point)
{
    return time_ratio(fastest_of(point, "no-exit", NO_COUNT), fastest_of(point, "auto", NO_COUNT));
}

static double batch_gain(struct point point)
{
    return time_ratio(fastest_of(point, "loop", NO_COUNT), fastest_of(point, "auto", NO_COUNT));
}

static double best_thread_gain(struct point point)
{
    const struct row *ours = our_row(point);
    double best = NAN;
    for (size_t i = 0; i < point.rows.count && ours != NULL; i++) {
        const struct row *row = &point.rows.rows[i];
        if (strcmp(row->kernel, ours->kernel) == 0 && strcmp(row->algo, ours->algo) == 0 &&
            row->w == ours->w) {
            best = fmax(best, thread_gain(row, point.rows));
        }
    }
    return best;
}

static double exit_percentage(struct point point)
{
    return 100 * point.ours->measured.exit_rate;
}

/* ---- Speed against something else ---- */

static const struct {
    double (*ratio)(struct point);
    const char *words;
} claims[] = {
    {rival_speed, "tmath (auto or, without it, its fastest row) beats the fastest rival"},
    {table_gain, "A fixed base's table beats no table"},
    {exit_gain, "The call with the early exit beats the one without"},
    {batch_gain, "The batch call beats a loop over mp_exptmod"},
    {best_thread_gain, "The best count of several threads beats one thread"},
};

static void put_claims(FILE *out, struct points points)
{
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        struct spread speed = spread_of(points, claims[i].ratio, 1);
        if (speed.count > 0) {
            fprintf(out, "<p>%s at %zu of %zu %s. Its relative speed is ", claims[i].words,
                    speed.above, speed.count, speed.count > 1 ? "sizes" : "size");
            put_spread(out, speed, put_ratio_at);
            fputs(".</p>\n", out);
        }
    }
}

static bool has_claim(struct point point)
{
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        if (!isnan(claims[i].ratio(point))) {
            return true;
        }
    }
    return false;
}

/* The points of `all` on the same grid as `row`. */
static struct points same_grid(struct points all, const struct row *row)
{
    struct points grid = {0};
    while (next_group(all, BY_GRID, &grid)) {
        if (compare_by(grid.at[0].ours, row, BY_GRID) == 0) {
            break;
        }
    }
    return grid;
}

static void put_grid_heading(FILE *out, struct points grid)
{
    put_heading((struct writer){out, FORMAT_HTML}, describe_grid(grid.at[0].ours));
}

static void put_rate_at(FILE *out, double percentage, const struct case_key *key)
{
    fprintf(out, "%.2f%% (", percentage);
    put_html(out, describe_sizes(key));
    if (key->base_bits != NO_COUNT) {
        fprintf(out, ", a base of %ld bits", key->base_bits);
    }
    fputc(')', out);
}

static void put_exit_rates(FILE *out, struct points points)
{
    struct spread rate = spread_of(points, exit_percentage, 0);
    if (rate.count == 0) {
        return;
    }
    fprintf(
        out,
        "<p>On random operands the early exit fired at %zu of %zu %s. Its share of the calls is ",
        rate.above, rate.count, rate.count > 1 ? "sizes" : "size");
    put_spread(out, rate, put_rate_at);
    fputs(".</p>\n", out);
}

void put_findings(FILE *out, const struct results *results)
{
    struct points choices = find_points(results, has_explicit, BY_PLACE);
    struct points claimed = find_points(results, has_claim, BY_PLACE);
    struct points rates = find_points(results, has_exit_rate, BY_PLACE);
    fputs(choices.count + claimed.count + rates.count > 0 ? "<h2>Who wins where</h2>\n" : "", out);
    for (struct points grid = {0}; next_group(choices, BY_GRID, &grid);) {
        put_grid_heading(out, grid);
        put_winners(out, grid);
        put_claims(out, same_grid(claimed, grid.at[0].ours));
    }
    for (struct points grid = {0}; next_group(claimed, BY_GRID, &grid);) {
        if (same_grid(choices, grid.at[0].ours).count == 0) {
            put_grid_heading(out, grid);
            put_claims(out, grid);
        }
    }
    for (struct points grid = {0}; next_group(rates, BY_GRID, &grid);) {
        put_grid_heading(out, grid);
        put_exit_rates(out, grid);
    }
    free(rates.at);
    free(choices.at);
    free(claimed.at);
}
