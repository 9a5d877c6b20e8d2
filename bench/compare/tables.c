/* A comparison for a terminal or in Markdown. */
#include <math.h>
#include <stdlib.h>

#include "base/phrase.h"
#include "compare/overview.h"
#include "report/comparison_names.h"
#include "report/sheet.h"
#include "report/table_style.h"

/* As bits: the case and the contender, with which each table starts. */
enum { NAME_COLUMNS = 3 };
/* The verdict names this many cases of a kind; the tables have them all. */
enum { MOST_NAMES = 5 };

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

static char *describe_verdict(const struct change *change)
{
    static const char *const words[] = {[VERDICT_WITHIN] = "ok",
                                        [VERDICT_FASTER] = "faster",
                                        [VERDICT_SLOWER] = "SLOWER",
                                        [VERDICT_CONTEXT] = "rival"};
    const bool only_in_doubt = change->is_in_doubt && change->verdict == VERDICT_WITHIN;
    char *text = format_text("%s", only_in_doubt ? "" : words[change->verdict]);
    add_to_list(&text, change->is_in_doubt ? "in doubt" : "");
    add_to_list(&text, change->old.noisy > 0 || change->new.noisy > 0 ? "noisy" : "");
    if (change->pace > 0 && change->is_in_doubt) {
        add_format(&text, ", rivals %+.1f%%", percent(change->pace));
    }
    if (change->measurements > 1) {
        add_format(&text, ", measured %d times", change->measurements);
    }
    return text;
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
                        bool only_suspects)
{
    const bool counts = comparison->source == SOURCE_SAVED_COUNTS;
    const char *const titles[] = {"case",
                                  "contender",
                                  counts ? "old instructions" : "old",
                                  counts ? "new instructions" : "new",
                                  "change",
                                  counts ? "interval" : "95% interval",
                                  "verdict"};
    const unsigned verdict_column = 1U << (COUNT_OF(titles) - 1);
    struct sheet table = titled_sheet(titles, COUNT_OF(titles), NAME_COLUMNS | verdict_column);
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        if (only_suspects && change->verdict != VERDICT_SLOWER && !change->is_in_doubt) {
            continue;
        }
        add_text(&table, name_case(&change->new));
        add_text(&table, name_contender(&change->old, &change->new));
        add_text(&table, describe_figure(&change->old, comparison->source));
        add_text(&table, describe_figure(&change->new, comparison->source));
        add_text(&table, format_text("%+.1f%%", percent(change->ratio)));
        add_text(&table,
                 format_text("%+.1f%% to %+.1f%%", percent(change->low), percent(change->high)));
        add_text(&table, describe_verdict(change));
    }
    put_sheet(report, table);
    end_table(report);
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
    const char *const titles[] = {"case", "contender",
                                  source == SOURCE_SAVED_COUNTS ? "instructions" : "time"};
    struct sheet table = titled_sheet(titles, COUNT_OF(titles), NAME_COLUMNS);
    for (const struct row *row = rows; row < rows + count; row++) {
        add_text(&table, name_case(row));
        add_text(&table, name_contender(row, row));
        add_text(&table, describe_figure(row, source));
    }
    put_sheet(report, table);
    end_table(report);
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
    if (overview->slower + overview->in_doubt > 0) {
        put_changes(report, overview->comparison, true);
    }
    for (size_t i = 0; i < overview->warning_count; i++) {
        put_and_free(put_paragraph, report, format_text("Warning: %s.", overview->warnings[i]));
    }
    if (overview->comparison->source == SOURCE_SAVED_TIMES) {
        put_and_free(put_paragraph, report,
                     format_text("Allowed for the variation between the runs: %.1f%%.",
                                 100 * overview->comparison->allowance));
    }
    const struct estimate mean = overview->mean;
    put_and_free(
        put_paragraph, report,
        format_text("Geometric mean of tmath's changes in %s: %+.1f%% (%+.1f%% to %+.1f%%).",
                    overview->comparison->source == SOURCE_SAVED_COUNTS ? "instructions" : "time",
                    percent(mean.value), percent(mean.low), percent(mean.high)));
}

/* Adds case number `index` of `count` to a list in brackets. */
static void add_name(char **text, const struct row *old, const struct row *new, size_t index,
                     size_t count)
{
    if (index < MOST_NAMES) {
        char *of_case = name_case(new), *of_contender = name_contender(old, new);
        add_format(text, "%s%s, %s", index == 0 ? " [" : "; ", of_case, of_contender);
        free(of_case);
        free(of_contender);
    }
    if (index + 1 == count) {
        add_format(text, "%s]", count > MOST_NAMES ? "; and more" : "");
    }
}

static void put_verdict(const struct report *report, const struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    char *text = format_text("%s: %zu of %zu cases slower by more than %g%%, %zu faster",
                             overview->fails ? "FAIL" : "PASS", overview->slower, overview->ours,
                             100 * comparison->threshold, overview->faster);
    if (overview->missing > 0) {
        add_format(&text, ", %zu missing", overview->missing);
    }
    for (size_t i = 0, named = 0; i < comparison->only_old_count; i++) {
        const struct row *row = &comparison->only_old[i];
        if (!row_is_rival(row)) {
            add_name(&text, row, row, named++, overview->missing);
        }
    }
    if (overview->in_doubt > 0) {
        add_format(&text, ", %zu in doubt", overview->in_doubt);
    }
    for (size_t i = 0, named = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        if (change->is_in_doubt) {
            add_name(&text, &change->old, &change->new, named++, overview->in_doubt);
        }
    }
    put_and_free(put_title, report, text);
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
    if (overview->slower + overview->in_doubt > 0) {
        put_title(report,
                  overview->in_doubt > 0 ? "Slower cases, and those in doubt" : "Slower cases");
    }
    put_findings(report, overview);
    put_verdict(report, overview);
}
