#include "plot/winners.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "plot/spread.h"
#include "report/describe.h"
#include "report/table_style.h"

/* auto counts as near the best up to this multiple of its time. */
static const double NEAR = 1.1;

static double winner_gain(struct cell cell)
{
    return time_ratio(fastest_of(cell, "separate", NO_COUNT), fastest_explicit(cell));
}

static double auto_loss(struct cell cell)
{
    return time_ratio(fastest_of(cell, "auto", NO_COUNT), fastest_explicit(cell));
}

static void put_usual_cell(FILE *out, struct cell cell)
{
    const struct row *best = fastest_explicit(cell), *rival = fastest_rival(cell.rows, NULL);
    struct scale scale = scale_for(best->median_ns);
    fputs("<p>At ", out);
    put_html_and_free(out, describe_sizes(best));
    fputs(" the fastest explicit choice is <b>", out);
    put_html_and_free(out, describe_algorithm(best));
    fprintf(out, "</b>, with %.*f %s", scale.decimals, best->median_ns / scale.ns, scale.unit);
    if (!isnan(winner_gain(cell))) {
        fprintf(out, ", %.2f× the speed of separate exponentiations", winner_gain(cell));
    }
    if (rival != NULL) {
        fprintf(out, ", %.2f× the speed of the fastest rival (", speed_against(best, rival));
        put_html_and_free(out, format_text("%s %s", rival->impl, rival->algo));
        fputc(')', out);
    }
    fputc('.', out);
    const struct row *automatic = fastest_of(cell, "auto", NO_COUNT);
    if (automatic != NULL) {
        fputs(" auto ", out);
        if (automatic->chosen[0] != '\0') {
            put_html_and_free(out, format_text("chooses %s and ", automatic->chosen));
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
    return order != 0 ? order : ORDER(a->w, b->w);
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
            put_html_and_free(out, describe_algorithm(fastest_explicit(line.at[i])));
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
    put_html_and_free(out, describe_algorithm(fastest_explicit(won.at[0])));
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

void put_winners(FILE *out, struct cells cells)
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
