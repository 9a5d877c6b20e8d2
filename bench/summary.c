#include "summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "common.h"
#include "table_style.h"
#include "text.h"

/* auto counts as near the best up to this multiple of its time. */
static const double NEAR = 1.1;

static void put_and_free(FILE *out, char *text)
{
    put_html(out, text);
    free(text);
}

/* ---- Ratios over many cells. A cell that lacks one gives NAN. ---- */

static double time_ratio(const struct row *a, const struct row *b)
{
    return a != NULL && b != NULL ? a->median_ns / b->median_ns : NAN;
}

static double winner_gain(struct cell cell)
{
    return time_ratio(fastest_of(cell, "separate", NO_COUNT), fastest_explicit(cell));
}

static double auto_loss(struct cell cell)
{
    return time_ratio(fastest_of(cell, "auto", NO_COUNT), fastest_explicit(cell));
}

static double rival_speed(struct cell cell)
{
    return time_ratio(fastest_rival(cell.rows, NULL), our_entry(cell));
}

static double table_gain(struct cell cell)
{
    return time_ratio(fastest_of(cell, "no-table", NO_COUNT), fastest_of(cell, "comb", NO_COUNT));
}

static double exit_gain(struct cell cell)
{
    return time_ratio(fastest_of(cell, "no-exit", NO_COUNT), fastest_of(cell, "auto", NO_COUNT));
}

static double batch_gain(struct cell cell)
{
    return time_ratio(fastest_of(cell, "loop", NO_COUNT), fastest_of(cell, "auto", NO_COUNT));
}

static double best_thread_gain(struct cell cell)
{
    const struct row *ours = our_entry(cell);
    double best = NAN;
    for (size_t i = 0; i < cell.rows.count && ours != NULL; i++) {
        const struct row *row = &cell.rows.rows[i];
        if (strcmp(row->kernel, ours->kernel) == 0 && strcmp(row->algo, ours->algo) == 0 &&
            row->w == ours->w) {
            best = fmax(best, thread_gain(row, cell.rows));
        }
    }
    return best;
}

static double exit_percentage(struct cell cell)
{
    return 100 * cell.ours->exit_rate;
}

struct spread {
    size_t count, above; /* the cells with a ratio, and those where it is above the bar */
    double least, most;
    const struct row *least_at, *most_at;
};

static struct spread spread_of(struct cells cells, double (*ratio)(struct cell), double bar)
{
    struct spread spread = {0};
    for (size_t i = 0; i < cells.count; i++) {
        double value = ratio(cells.at[i]);
        if (isnan(value)) {
            continue;
        }
        if (spread.count == 0 || value < spread.least) {
            spread.least = value;
            spread.least_at = cells.at[i].ours;
        }
        if (spread.count == 0 || value > spread.most) {
            spread.most = value;
            spread.most_at = cells.at[i].ours;
        }
        spread.count++;
        spread.above += value > bar;
    }
    return spread;
}

static void put_ratio_at(FILE *out, double ratio, const struct row *row)
{
    fprintf(out, "%.2f× (", ratio);
    put_and_free(out, describe_sizes(row));
    fputc(')', out);
}

static void put_spread(FILE *out, struct spread spread)
{
    if (spread.least_at != spread.most_at) {
        fputs("from ", out);
        put_ratio_at(out, spread.least, spread.least_at);
        fputs(" to ", out);
    }
    put_ratio_at(out, spread.most, spread.most_at);
}

/* ---- Who wins where ---- */

static void put_usual_cell(FILE *out, struct cell cell)
{
    const struct row *best = fastest_explicit(cell), *rival = fastest_rival(cell.rows, NULL);
    struct scale scale = scale_for(best->median_ns);
    fputs("<p>At ", out);
    put_and_free(out, describe_sizes(best));
    fputs(" the fastest explicit choice is <b>", out);
    put_and_free(out, describe_algorithm(best));
    fprintf(out, "</b>, with %.*f %s", scale.decimals, best->median_ns / scale.ns, scale.unit);
    if (!isnan(winner_gain(cell))) {
        fprintf(out, ", %.2f× the speed of separate exponentiations", winner_gain(cell));
    }
    if (rival != NULL) {
        fprintf(out, ", %.2f× the speed of the fastest rival (", speed_against(best, rival));
        put_and_free(out, format_text("%s %s", rival->impl, rival->algo));
        fputc(')', out);
    }
    fputc('.', out);
    const struct row *automatic = fastest_of(cell, "auto", NO_COUNT);
    if (automatic != NULL) {
        fputs(" auto ", out);
        if (automatic->chosen[0] != '\0') {
            put_and_free(out, format_text("chooses %s and ", automatic->chosen));
        }
        fprintf(out, "takes %.2f× that time.", auto_loss(cell));
    }
    fputs("</p>\n", out);
}

static int compare_winners(const void *left, const void *right)
{
    const struct row *a = fastest_explicit(*(const struct cell *)left);
    const struct row *b = fastest_explicit(*(const struct cell *)right);
    int order = strcmp(a->algo, b->algo);
    return order != 0 ? order : (a->w > b->w) - (a->w < b->w);
}

/* How many cells, from `first` on, have the same winner. */
static size_t winning_streak(struct cells cells, size_t first)
{
    size_t end = first + 1;
    while (end < cells.count && compare_winners(&cells.at[first], &cells.at[end]) == 0) {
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

/* The best window follows k above all, so the winners are told along k. */
static void put_winners_along_k(FILE *out, struct cells cells, long lambda)
{
    for (struct cells line = {0}; next_group(cells, BY_LAMBDA, &line);) {
        if (line.at[0].ours->lambda != lambda || line.count < 2) {
            continue;
        }
        fprintf(out, "<p>With λ = %ld the winner is ", lambda);
        for (size_t i = 0, count; i < line.count; i += count) {
            count = winning_streak(line, i);
            put_and_free(out, describe_algorithm(fastest_explicit(line.at[i])));
            put_range(out, " at k", line.at[i].ours->k, line.at[i + count - 1].ours->k);
            fputs(i + count < line.count ? "; " : ".</p>\n", out);
        }
    }
}

static void put_territory(FILE *out, struct cells won)
{
    struct row least = *won.at[0].ours, most = least;
    for (size_t i = 1; i < won.count; i++) {
        const struct row *row = won.at[i].ours;
        least.lambda = row->lambda < least.lambda ? row->lambda : least.lambda;
        most.lambda = row->lambda > most.lambda ? row->lambda : most.lambda;
        least.k = row->k < least.k ? row->k : least.k;
        most.k = row->k > most.k ? row->k : most.k;
    }
    fputs("<li>", out);
    put_and_free(out, describe_algorithm(fastest_explicit(won.at[0])));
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
    const struct cells *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : compare_winners(a->at, b->at);
}

static void put_territories(FILE *out, struct cells cells)
{
    qsort(cells.at, cells.count, sizeof *cells.at, compare_winners);
    struct cells *territories = allocate(cells.count, sizeof *territories);
    size_t count = 0;
    for (size_t i = 0; i < cells.count; i += territories[count++].count) {
        territories[count] = (struct cells){&cells.at[i], winning_streak(cells, i)};
    }
    qsort(territories, count, sizeof *territories, largest_first);
    fprintf(out, "<p>Of the %zu sizes:</p>\n<ul>\n", cells.count);
    for (size_t i = 0; i < count; i++) {
        put_territory(out, territories[i]);
    }
    fputs("</ul>\n", out);
    free(territories);
}

static void put_winners(FILE *out, struct cells cells)
{
    struct cell usual = most_usual_cell(cells);
    put_usual_cell(out, usual);
    if (cells.count == 1) {
        return;
    }
    put_winners_along_k(out, cells, usual.ours->lambda);
    struct spread loss = spread_of(cells, auto_loss, NEAR);
    put_territories(out, cells);
    if (loss.count > 0) {
        fprintf(out, "<p>auto is within %.0f%% of the best explicit choice at %zu of %zu sizes. ",
                100 * (NEAR - 1), loss.count - loss.above, loss.count);
        fputs("Its time against that choice is at worst ", out);
        put_ratio_at(out, loss.most, loss.most_at);
        fputs(".</p>\n", out);
    }
}

/* ---- Speed against something else ---- */

static const struct {
    double (*ratio)(struct cell);
    const char *claim;
} contests[] = {
    {rival_speed, "tmath (auto or, without it, its fastest row) beats the fastest rival"},
    {table_gain, "A fixed base's table beats no table"},
    {exit_gain, "The call with the early exit beats the one without"},
    {batch_gain, "The batch call beats a loop over mp_exptmod"},
    {best_thread_gain, "The best count of several threads beats one thread"},
};

static void put_contests(FILE *out, struct cells cells)
{
    for (size_t i = 0; i < COUNT_OF(contests); i++) {
        struct spread speed = spread_of(cells, contests[i].ratio, 1);
        if (speed.count > 0) {
            fprintf(out, "<p>%s at %zu of %zu %s. Its relative speed is ", contests[i].claim,
                    speed.above, speed.count, speed.count > 1 ? "sizes" : "size");
            put_spread(out, speed);
            fputs(".</p>\n", out);
        }
    }
}

static bool has_contest(struct cell cell)
{
    for (size_t i = 0; i < COUNT_OF(contests); i++) {
        if (!isnan(contests[i].ratio(cell))) {
            return true;
        }
    }
    return false;
}

/* The cells of `all` on the same grid as `row`. */
static struct cells same_grid(struct cells all, const struct row *row)
{
    struct cells grid = {0};
    while (next_group(all, BY_GRID, &grid)) {
        if (compare_by(grid.at[0].ours, row, BY_GRID) == 0) {
            break;
        }
    }
    return grid;
}

static void put_grid_heading(FILE *out, const struct row *row)
{
    char *series = describe_series(row), *machine = describe_machine(row);
    add_to_list(&machine, row->kernel);
    fputs("<h3>", out);
    put_and_free(out, format_text("%s; %s", series, machine));
    fputs("</h3>\n", out);
    free(series);
    free(machine);
}

static void put_rate_at(FILE *out, double percentage, const struct row *row)
{
    fprintf(out, "%.2f%% (", percentage);
    put_and_free(out, describe_sizes(row));
    if (row->base_bits != NO_COUNT) {
        fprintf(out, ", a base of %ld bits", row->base_bits);
    }
    fputc(')', out);
}

static void put_exit_rates(FILE *out, struct cells cells)
{
    struct spread rate = spread_of(cells, exit_percentage, 0);
    if (rate.least_at == NULL || rate.most_at == NULL) {
        return;
    }
    fprintf(
        out,
        "<p>On random operands the early exit fired at %zu of %zu %s. Its share of the calls is ",
        rate.above, rate.count, rate.count > 1 ? "sizes" : "size");
    if (rate.least_at != rate.most_at) {
        fputs("from ", out);
        put_rate_at(out, rate.least, rate.least_at);
        fputs(" to ", out);
    }
    put_rate_at(out, rate.most, rate.most_at);
    fputs(".</p>\n", out);
}

void put_summary(FILE *out, const struct results *results)
{
    struct cells choices = find_cells(results, has_explicit, BY_PLACE);
    struct cells races = find_cells(results, has_contest, BY_PLACE);
    struct cells rates = find_cells(results, has_exit_rate, BY_PLACE);
    fputs(choices.count + races.count + rates.count > 0 ? "<h2>Who wins where</h2>\n" : "", out);
    for (struct cells grid = {0}; next_group(choices, BY_GRID, &grid);) {
        put_grid_heading(out, grid.at[0].ours);
        put_winners(out, grid);
        put_contests(out, same_grid(races, grid.at[0].ours));
    }
    for (struct cells grid = {0}; next_group(races, BY_GRID, &grid);) {
        if (same_grid(choices, grid.at[0].ours).count == 0) {
            put_grid_heading(out, grid.at[0].ours);
            put_contests(out, grid);
        }
    }
    for (struct cells grid = {0}; next_group(rates, BY_GRID, &grid);) {
        put_grid_heading(out, grid.at[0].ours);
        put_exit_rates(out, grid);
    }
    free(rates.at);
    free(choices.at);
    free(races.at);
}
