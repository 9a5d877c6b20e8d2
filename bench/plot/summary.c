#include "plot/summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/phrase.h"
#include "plot/spread.h"
#include "plot/winners.h"
#include "report/describe.h"

/* ---- Ratios over many cells. A cell that lacks one gives NAN. ---- */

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
            put_spread(out, speed, put_ratio_at);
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
    put_html_and_free(out, format_text("%s; %s", series, machine));
    fputs("</h3>\n", out);
    free(series);
    free(machine);
}

static void put_rate_at(FILE *out, double percentage, const struct row *row)
{
    fprintf(out, "%.2f%% (", percentage);
    put_html_and_free(out, describe_sizes(row));
    if (row->base_bits != NO_COUNT) {
        fprintf(out, ", a base of %ld bits", row->base_bits);
    }
    fputc(')', out);
}

static void put_exit_rates(FILE *out, struct cells cells)
{
    struct spread rate = spread_of(cells, exit_percentage, 0);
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
