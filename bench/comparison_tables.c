#include <math.h>
#include <stdlib.h>

#include "cells.h"
#include "comparison_names.h"
#include "comparison_overview.h"
#include "table_style.h"
#include "text.h"

/* ---- Tables that are as wide as their cells ---- */

/* Cells are added line by line. */
struct table {
    struct table_column *layout;
    size_t column_count;
    char **cells;
    size_t cell_count;
};

/* Takes over the text. */
static void add_cell(struct table *table, char *text)
{
    struct table_column *column = &table->layout[table->cell_count % table->column_count];
    const size_t width = text_width(text);
    column->width = width > column->width ? width : column->width;
    table->cells = grow(table->cells, table->cell_count, sizeof *table->cells);
    table->cells[table->cell_count++] = text;
}

static struct table open_table(struct table_column *layout, size_t column_count)
{
    struct table table = {.layout = layout, .column_count = column_count};
    for (size_t i = 0; i < column_count; i++) {
        add_cell(&table, format_text("%s", layout[i].title));
    }
    return table;
}

/* Writes the table and frees it. */
static void close_table(const struct report *report, struct table *table)
{
    for (size_t i = 0; i < table->cell_count; i += table->column_count) {
        put_table_line(report, i == 0 ? LINE_OF_TITLES : LINE_PLAIN, table->layout,
                       (const char *const *)&table->cells[i], table->column_count);
    }
    end_table(report);
    for (size_t i = 0; i < table->cell_count; i++) {
        free(table->cells[i]);
    }
    free(table->cells);
}

/* ---- Cells ---- */

/* A change too small to show has no minus sign. */
static double percent(double ratio)
{
    const double change = 100 * (ratio - 1);
    return fabs(change) < 0.05 ? 0 : change;
}

static char *describe_figure(const struct row *row, enum source source)
{
    const double figure = compared_figure(row, source);
    if (isnan(figure)) { /* a case that only one of two builds can run */
        return format_text("not timed");
    }
    if (source == SOURCE_SAVED_COUNTS) {
        return format_text("%.0f", figure);
    }
    const struct scale scale = scale_for(figure);
    return format_text("%.*f %s", scale.decimals, figure / scale.ns, scale.unit);
}

static char *describe_verdict(const struct change *change, double threshold)
{
    static const char *const words[] = {[VERDICT_WITHIN] = "ok",
                                        [VERDICT_FASTER] = "faster",
                                        [VERDICT_SLOWER] = "SLOWER",
                                        [VERDICT_CONTEXT] = "rival"};
    const char *word = is_in_doubt(change, threshold) ? "within noise" : words[change->verdict];
    const char *noise = change->old.noisy > 0 || change->new.noisy > 0 ? ", noisy" : "";
    return change->measurements > 1
               ? format_text("%s%s, measured %d times", word, noise, change->measurements)
               : format_text("%s%s", word, noise);
}

/* ---- The parts of the report ---- */

/* Takes over the text. */
static void put_and_free(void (*put)(const struct report *, const char *),
                         const struct report *report, char *text)
{
    put(report, text);
    free(text);
}

static void put_changes(const struct report *report, const struct comparison *comparison,
                        bool only_slower)
{
    const bool counts = comparison->source == SOURCE_SAVED_COUNTS;
    struct table_column layout[] = {{"case", .to_the_left = true},
                                    {"contender", .to_the_left = true},
                                    {.title = counts ? "old instructions" : "old"},
                                    {.title = counts ? "new instructions" : "new"},
                                    {.title = "change"},
                                    {.title = counts ? "interval" : "95% interval"},
                                    {"verdict", .to_the_left = true}};
    struct table table = open_table(layout, COUNT_OF(layout));
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        if (only_slower && change->verdict != VERDICT_SLOWER) {
            continue;
        }
        add_cell(&table, name_case(&change->new));
        add_cell(&table, name_contender(&change->old, &change->new));
        add_cell(&table, describe_figure(&change->old, comparison->source));
        add_cell(&table, describe_figure(&change->new, comparison->source));
        add_cell(&table, format_text("%+.1f%%", percent(change->ratio)));
        add_cell(&table,
                 format_text("%+.1f%% to %+.1f%%", percent(change->low), percent(change->high)));
        add_cell(&table, describe_verdict(change, comparison->threshold));
    }
    close_table(report, &table);
}

/* On a terminal the table before has left a blank line. */
static void put_title(const struct report *report, const char *text)
{
    (report->format == FORMAT_TABLE ? put_paragraph : put_heading)(report, text);
}

static void put_unmatched(const struct report *report, const char *title, const struct row *rows,
                          size_t count, enum source source)
{
    if (count == 0) {
        return;
    }
    put_title(report, title);
    struct table_column layout[] = {
        {"case", .to_the_left = true},
        {"contender", .to_the_left = true},
        {.title = source == SOURCE_SAVED_COUNTS ? "instructions" : "time"}};
    struct table table = open_table(layout, COUNT_OF(layout));
    for (const struct row *row = rows; row < rows + count; row++) {
        add_cell(&table, name_case(row));
        add_cell(&table, name_contender(row, row));
        add_cell(&table, describe_figure(row, source));
    }
    close_table(report, &table);
}

static void put_origin(const struct report *report, const char *side, const struct origin *origin)
{
    char *text = format_text("%s: %s", side, origin->name);
    add_to_list(&text, origin->commit);
    add_to_list(&text, origin->label);
    add_to_list(&text, origin->date);
    put_and_free(put_paragraph, report, text);
}

static void put_details(const struct report *report, const struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    put_origin(report, "Old", &overview->old);
    put_origin(report, "New", &overview->new);
    put_heading(report, "All cases");
    put_changes(report, comparison, false);
    put_unmatched(report, "Only in the old results", comparison->only_old,
                  comparison->only_old_count, comparison->source);
    put_unmatched(report, "Only in the new results", comparison->only_new,
                  comparison->only_new_count, comparison->source);
}

static void put_findings(const struct report *report, const struct overview *overview)
{
    if (overview->slower > 0) {
        put_changes(report, overview->comparison, true);
    }
    for (size_t i = 0; i < overview->warning_count; i++) {
        put_and_free(put_paragraph, report, format_text("Warning: %s.", overview->warnings[i]));
    }
    const struct estimate mean = overview->mean;
    put_and_free(
        put_paragraph, report,
        format_text("Geometric mean of tmath's changes in %s: %+.1f%% (%+.1f%% to %+.1f%%).",
                    overview->comparison->source == SOURCE_SAVED_COUNTS ? "instructions" : "time",
                    percent(mean.value), percent(mean.low), percent(mean.high)));
}

static void put_verdict(const struct report *report, const struct overview *overview)
{
    put_and_free(put_title, report,
                 format_text("%s: %zu of %zu cases slower by more than %g%%, %zu faster",
                             overview->slower > 0 ? "FAIL" : "PASS", overview->slower,
                             overview->ours, 100 * overview->comparison->threshold,
                             overview->faster));
}

/* The verdict goes where the eye falls: at the top of a page, at the bottom of a terminal. */
void put_comparison_tables(const struct report *report, const struct overview *overview)
{
    if (report->format == FORMAT_MARKDOWN) {
        put_verdict(report, overview);
        put_findings(report, overview);
        put_details(report, overview);
        return;
    }
    put_details(report, overview);
    if (overview->slower > 0) {
        put_title(report, "Slower cases");
    }
    put_findings(report, overview);
    put_verdict(report, overview);
}
