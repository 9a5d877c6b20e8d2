/* A comparison for a terminal, in Markdown or in JSON. */
#include <math.h>
#include <stdlib.h>

#include "base/phrase.h"
#include "compare/compare.h"
#include "report/describe.h"
#include "report/report.h"

/* The columns of the case and the contender, with which each table starts, as bits. */
enum { NAME_COLUMNS = 3 };
/* The verdict names this many cases of a kind; the tables have them all. */
enum { MOST_NAMES = 5 };

/* ---- The entries of the tables ---- */

/* A ratio as a change in percent. One too small to show becomes 0, so that it has no minus sign. */
static double percent(double ratio)
{
    const double change = 100 * (ratio - 1);
    return fabs(change) < 0.05 ? 0 : change;
}

static const char *describe_figure(const struct measurement *measured, enum basis basis)
{
    const double figure = compared_figure(measured, basis);
    if (isnan(figure)) { /* a case that only one of two builds can run */
        return "not timed";
    }
    if (basis == BASIS_SAVED_COUNTS) {
        return phrase("%.0f", figure);
    }
    const struct scale scale = scale_for(figure);
    return phrase("%.*f %s", scale.decimals, figure / scale.ns, scale.unit);
}

static const char *describe_verdict(const struct change *change)
{
    static const char *const words[] = {[VERDICT_WITHIN] = "ok",
                                        [VERDICT_FASTER] = "faster",
                                        [VERDICT_SLOWER] = "SLOWER",
                                        [VERDICT_RIVAL] = "rival"};
    const bool only_in_doubt = change->is_in_doubt && change->verdict == VERDICT_WITHIN;
    const char *text = only_in_doubt ? "" : words[change->verdict];
    add_to_list(&text, change->is_in_doubt ? "in doubt" : "");
    add_to_list(&text,
                change->old.measured.noisy > 0 || change->new.measured.noisy > 0 ? "noisy" : "");
    if (change->rivals_ratio > 0 && change->is_in_doubt) {
        add_format(&text, ", rivals %+.1f%%", percent(change->rivals_ratio));
    }
    if (change->looks > 1) {
        add_format(&text, ", measured %d times", change->looks);
    }
    return text;
}

/* ---- The parts of the report ---- */

static void put_changes(struct writer to, const struct comparison *comparison, bool only_suspects)
{
    const bool counts = comparison->basis == BASIS_SAVED_COUNTS;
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
        add_entry(&table, name_case(&change->new.key));
        add_entry(&table, name_contender(&change->old, &change->new));
        add_entry(&table, describe_figure(&change->old.measured, comparison->basis));
        add_entry(&table, describe_figure(&change->new.measured, comparison->basis));
        add_entry(&table, phrase("%+.1f%%", percent(change->ratio)));
        add_entry(&table,
                  phrase("%+.1f%% to %+.1f%%", percent(change->low), percent(change->high)));
        add_entry(&table, describe_verdict(change));
    }
    put_sheet(to, table);
    end_table(to);
}

/* Writes a heading. On a terminal it needs no blank line, as the table before has left one. */
static void put_title(struct writer to, const char *text)
{
    (to.format == FORMAT_TABLE ? put_paragraph : put_heading)(to, text);
}

static void put_unmatched(struct writer to, const char *title, struct unmatched only,
                          enum basis basis)
{
    if (only.count == 0) {
        return;
    }
    put_title(to, title);
    const char *const titles[] = {"case", "contender",
                                  basis == BASIS_SAVED_COUNTS ? "instructions" : "time"};
    struct sheet table = titled_sheet(titles, COUNT_OF(titles), NAME_COLUMNS);
    for (const struct row *row = only.rows; row < only.rows + only.count; row++) {
        add_entry(&table, name_case(&row->key));
        add_entry(&table, name_contender(row, row));
        add_entry(&table, describe_figure(&row->measured, basis));
    }
    put_sheet(to, table);
    end_table(to);
}

static void put_origin(struct writer to, const char *side, const struct origin *origin)
{
    const char *text = phrase("%s: %s", side, origin->name);
    add_to_list(&text, origin->commit);
    add_to_list(&text, origin->label);
    add_to_list(&text, origin->date);
    put_paragraph(to, text);
}

static void put_details(struct writer to, const struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    put_origin(to, "Old", &overview->origins[OLD]);
    put_origin(to, "New", &overview->origins[NEW]);
    put_heading(to, "All cases");
    put_changes(to, comparison, false);
    put_unmatched(to, "Only in the old results", comparison->only[OLD], comparison->basis);
    put_unmatched(to, "Only in the new results", comparison->only[NEW], comparison->basis);
}

static void put_conclusions(struct writer to, const struct overview *overview)
{
    if (overview->score.slower + overview->score.in_doubt > 0) {
        put_changes(to, overview->comparison, true);
    }
    for (size_t i = 0; i < overview->warning_count; i++) {
        put_paragraph(to, phrase("Warning: %s.", overview->warnings[i]));
    }
    if (overview->comparison->basis == BASIS_SAVED_TIMES) {
        put_paragraph(to, phrase("Allowed for the variation between the runs: %.1f%%.",
                                 100 * overview->comparison->allowance));
    }
    const struct estimate mean = overview->mean;
    put_paragraph(
        to, phrase("Geometric mean of tmath's changes in %s: %+.1f%% (%+.1f%% to %+.1f%%).",
                   overview->comparison->basis == BASIS_SAVED_COUNTS ? "instructions" : "time",
                   percent(mean.value), percent(mean.low), percent(mean.high)));
}

/* Adds case number `index` of `count` to a list in brackets. */
static void add_name(const char **text, const struct row *old, const struct row *new, size_t index,
                     size_t count)
{
    if (index < MOST_NAMES) {
        const char *of_case = name_case(&new->key), *of_contender = name_contender(old, new);
        add_format(text, "%s%s, %s", index == 0 ? " [" : "; ", of_case, of_contender);
    }
    if (index + 1 == count) {
        add_format(text, "%s]", count > MOST_NAMES ? "; and more" : "");
    }
}

static void put_verdict(struct writer to, const struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    const char *text =
        phrase("%s: %zu of %zu cases slower by more than %g%%, %zu faster",
               overview->score.fails ? "FAIL" : "PASS", overview->score.slower,
               overview->score.ours, 100 * comparison->threshold, overview->score.faster);
    if (overview->score.missing > 0) {
        add_format(&text, ", %zu missing", overview->score.missing);
    }
    for (size_t i = 0, named = 0; i < comparison->only[OLD].count; i++) {
        const struct row *row = &comparison->only[OLD].rows[i];
        if (!row_is_rival(row)) {
            add_name(&text, row, row, named++, overview->score.missing);
        }
    }
    if (overview->score.in_doubt > 0) {
        add_format(&text, ", %zu in doubt", overview->score.in_doubt);
    }
    for (size_t i = 0, named = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        if (change->is_in_doubt) {
            add_name(&text, &change->old, &change->new, named++, overview->score.in_doubt);
        }
    }
    put_title(to, text);
}

/* Writes the tables, with the verdict where it is seen first: at the top of a page, and at the
 * bottom of a terminal. */
static void put_comparison_tables(struct writer to, const struct overview *overview)
{
    if (to.format == FORMAT_MARKDOWN) {
        put_verdict(to, overview);
        put_conclusions(to, overview);
        put_details(to, overview);
        return;
    }
    put_details(to, overview);
    if (overview->score.slower + overview->score.in_doubt > 0) {
        put_title(to, overview->score.in_doubt > 0 ? "Slower cases, and those in doubt"
                                                   : "Slower cases");
    }
    put_conclusions(to, overview);
    put_verdict(to, overview);
}

/* ---- JSON ---- */

enum { JSON_DIGITS = 12 };

static void put_real(struct json *json, const char *key, double value)
{
    json_number(json, key, value, JSON_DIGITS);
}

/* Opens an object or an array at the start of a line. */
static void open_line(struct json *json, const char *key, char bracket)
{
    json_break(json);
    json_open(json, key, bracket);
}

/* Opens an element of an array with the row's case and contender. */
static void open_element(struct json *json, const struct row *row)
{
    static const char *const names[] = {"op",    "lambda",  "k",       "n",           "base_bits",
                                        "batch", "modulus", "race",    "inputs",      "impl",
                                        "algo",  "w",       "threads", "table_budget"};
    open_line(json, NULL, '{');
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put_json_field(json, row, column_of(names[i]));
    }
}

static void put_side(struct json *json, const char *key, const struct row *row, enum basis basis)
{
    json_open(json, key, '{');
    json_flag(json, "noisy", row->measured.noisy > 0);
    json_text(json, "kernel", row->kernel);
    put_real(json, "value", compared_figure(&row->measured, basis));
    json_close(json, '}');
}

static void put_ratio(struct json *json, struct estimate ratio)
{
    put_real(json, "ratio", ratio.value);
    put_real(json, "low", ratio.low);
    put_real(json, "high", ratio.high);
}

static void put_json_changes(struct json *json, const struct comparison *comparison)
{
    static const char *const verdicts[] = {[VERDICT_WITHIN] = "within",
                                           [VERDICT_FASTER] = "faster",
                                           [VERDICT_SLOWER] = "slower",
                                           [VERDICT_RIVAL] = "rival"};
    open_line(json, "changes", '[');
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        open_element(json, &change->new);
        put_side(json, "old", &change->old, comparison->basis);
        put_side(json, "new", &change->new, comparison->basis);
        put_ratio(json, (struct estimate){change->ratio, change->low, change->high});
        put_real(json, "measurements", change->looks);
        put_real(json, "rivals_ratio", change->rivals_ratio > 0 ? change->rivals_ratio : NAN);
        json_flag(json, "in_doubt", change->is_in_doubt);
        json_text(json, "verdict", verdicts[change->verdict]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_json_unmatched(struct json *json, const char *side, struct unmatched only,
                               enum basis basis)
{
    open_line(json, phrase("only_%s", side), '[');
    for (size_t i = 0; i < only.count; i++) {
        open_element(json, &only.rows[i]);
        put_side(json, side, &only.rows[i], basis);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_json_origin(struct json *json, const char *key, const struct origin *origin)
{
    open_line(json, key, '{');
    json_text(json, "name", origin->name);
    json_text(json, "commit", origin->commit);
    json_text(json, "label", origin->label);
    json_text(json, "date", origin->date);
    json_close(json, '}');
}

static void put_comparison_json(struct json *json, const struct overview *overview)
{
    static const char *const basis_names[] = {
        [BASIS_SAVED_TIMES] = "times", [BASIS_SAVED_COUNTS] = "counts", [BASIS_BUILDS] = "builds"};
    const struct comparison *comparison = overview->comparison;
    const enum basis basis = comparison->basis;
    json_open(json, NULL, '{');
    json_text(json, "verdict", overview->score.fails ? "fail" : "pass");
    put_real(json, "slower", (double)overview->score.slower);
    put_real(json, "faster", (double)overview->score.faster);
    put_real(json, "threshold_percent", 100 * comparison->threshold);
    json_text(json, "source", basis_names[basis]);
    json_break(json);
    put_real(json, "missing", (double)overview->score.missing);
    put_real(json, "in_doubt", (double)overview->score.in_doubt);
    put_real(json, "allowance_percent",
             basis == BASIS_SAVED_TIMES ? 100 * comparison->allowance : NAN);
    open_line(json, "geometric_mean", '{');
    put_real(json, "cases", (double)overview->score.ours);
    put_ratio(json, overview->mean);
    json_close(json, '}');
    put_json_origin(json, "old", &overview->origins[OLD]);
    put_json_origin(json, "new", &overview->origins[NEW]);
    open_line(json, "warnings", '[');
    for (size_t i = 0; i < overview->warning_count; i++) {
        json_break(json);
        json_text(json, NULL, overview->warnings[i]);
    }
    json_close(json, ']');
    put_json_changes(json, comparison);
    put_json_unmatched(json, "old", comparison->only[OLD], basis);
    put_json_unmatched(json, "new", comparison->only[NEW], basis);
    json_close(json, '}');
    fputc('\n', json->out);
}

enum status report_comparison(const struct comparison *comparison, enum format format)
{
    const struct overview overview = overview_of(comparison);
    if (format == FORMAT_JSON) {
        put_comparison_json(&(struct json){.out = stdout}, &overview);
    } else {
        put_comparison_tables((struct writer){stdout, format}, &overview);
    }
    free((void *)overview.warnings);
    return overview.score.fails ? STATUS_WRONG : STATUS_OK;
}
