/* A heading for each run, a table for each series, and a line for each case and contender. */
#include "timing_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common.h"
#include "text.h"

enum field { LAMBDA, K, CONTENDER, MEDIAN, INTERVAL, MINIMUM, CYCLES, SPEED, NOTE, FIELD_COUNT };

/* The widths are for the terminal, where a line is printed before later ones are measured. */
static const struct {
    const char *title;
    size_t width;
    bool to_the_left;
} fields[FIELD_COUNT] = {
    {"λ", 5, false},
    {"k", 5, false},
    {"contender", 33, true},
    {"median", 8, false},
    {"95% interval", 14, false},
    {"minimum", 8, false},
    {"cycles", 9, false},
    {"speed", 6, false},
    {"note", 0, true},
};

struct wrap {
    const char *open, *close;
};

struct style {
    void (*put_text)(FILE *out, const char *text);
    struct wrap paragraph, heading, table, line, title, cell;
    const char *first_line; /* replaces line.open at the start of a case */
    const char *rule;       /* under the titles */
    const char *gap;        /* between cases */
    bool pads;
};

static const struct style styles[] = {
    [FORMAT_TABLE] = {put_plain, .paragraph = {"", "\n"}, .heading = {"\n", "\n"},
                      .table = {"", "\n"}, .line = {"", "\n"}, .title = {"", ""}, .cell = {"", ""},
                      .first_line = "", .rule = "", .gap = "\n", .pads = true},
    [FORMAT_MARKDOWN] = {put_markdown, .paragraph = {"", "\n\n"}, .heading = {"### ", "\n\n"},
                         .table = {"", "\n"}, .line = {"|", "\n"}, .title = {" ", " |"},
                         .cell = {" ", " |"}, .first_line = "|",
                         .rule = "| --: | --: | --- | --: | --: | --: | --: | --: | --- |\n",
                         .gap = ""},
    [FORMAT_HTML] = {put_html, .paragraph = {"<p>", "</p>\n"}, .heading = {"<h3>", "</h3>\n"},
                     .table = {"<table>\n", "</table>\n"}, .line = {"<tr>", "</tr>\n"},
                     .title = {"<th>", "</th>"}, .cell = {"<td>", "</td>"},
                     .first_line = "<tr class=\"case\">", .rule = "", .gap = ""},
};

static void put_wrapped(const struct report *report, struct wrap wrap, const char *text)
{
    fputs(wrap.open, report->out);
    styles[report->format].put_text(report->out, text);
    fputs(wrap.close, report->out);
}

static void put_line(const struct report *report, const char *open, struct wrap wrap,
                     const char *const cells[FIELD_COUNT])
{
    const struct style *style = &styles[report->format];
    fputs(open, report->out);
    /* Spaces are owed until a cell has text, so that no line ends in them, and a cell that is too
     * wide takes its room from the padding that follows. */
    long owed = 0;
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        long spare = style->pads ? (long)fields[i].width - (long)text_width(cells[i]) : 0;
        owed += fields[i].to_the_left ? 0 : spare;
        if (style->pads && cells[i][0] != '\0') {
            long spaces = owed > 0 ? owed : i > 0;
            fprintf(report->out, "%*s", (int)spaces, "");
            owed -= spaces;
        }
        put_wrapped(report, wrap, cells[i]);
        owed += (fields[i].to_the_left ? spare : 0) + 2;
    }
    fputs(style->line.close, report->out);
}

/* ---- Cells ---- */

enum { CELL_SIZE = 128 };

/* The unit, and the decimals that give four significant digits, for times near `ns`. */
struct scale {
    const char *unit;
    double ns;
    int decimals;
};

static struct scale scale_for(double ns)
{
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    struct scale scale = {units[0], 1, 0};
    for (size_t i = 1; i < COUNT_OF(units) && ns / scale.ns >= 999.95; i++) {
        scale.unit = units[i];
        scale.ns *= 1000;
    }
    double value = ns / scale.ns;
    scale.decimals = value < 9.9995 ? 3 : value < 99.995 ? 2 : 1;
    return scale;
}

static void format_times(char cells[FIELD_COUNT][CELL_SIZE], const struct row *row)
{
    struct scale s = scale_for(row->median_ns);
    snprintf(cells[MEDIAN], CELL_SIZE, "%.*f %s", s.decimals, row->median_ns / s.ns, s.unit);
    snprintf(cells[INTERVAL], CELL_SIZE, "%.*f–%.*f %s", s.decimals, row->ci_low_ns / s.ns,
             s.decimals, row->ci_high_ns / s.ns, s.unit);
    snprintf(cells[MINIMUM], CELL_SIZE, "%.*f %s", s.decimals, row->min_ns / s.ns, s.unit);
    if (!isnan(row->median_cycles)) {
        snprintf(cells[CYCLES], CELL_SIZE, "%.0f", row->median_cycles);
    }
}

static void put_row(const struct report *report, const char *open, const struct row *row,
                    const struct row *rival)
{
    char texts[FIELD_COUNT][CELL_SIZE] = {{0}};
    snprintf(texts[LAMBDA], CELL_SIZE, "%ld", row->lambda);
    if (row->k != NO_COUNT) {
        snprintf(texts[K], CELL_SIZE, "%ld", row->k);
    }
    if (row_is_timed(row)) {
        format_times(texts, row);
    } else {
        snprintf(texts[MEDIAN], CELL_SIZE, "absent");
    }
    double speed = speed_against(row, rival);
    if (!isnan(speed)) {
        snprintf(texts[SPEED], CELL_SIZE, "%.*f×", speed < 0.1 ? 3 : 2, speed);
    }

    const char *cells[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        cells[i] = texts[i];
    }
    bool has_kernel = row->kernel[0] != '\0';
    char *name = format_text("%s%s%s%s%s%s", row->impl, row->algo[0] != '\0' ? " " : "", row->algo,
                             has_kernel ? " (" : "", row->kernel, has_kernel ? ")" : "");
    cells[CONTENDER] = name;
    cells[NOTE] = !row_is_timed(row) ? row->absent : row->noisy > 0 ? "noisy" : "";
    put_line(report, open, styles[report->format].cell, cells);
    free(name);
}

/* ---- Headings ---- */

/* Adds "name value" to a list, unless the value is empty. */
static void add_fact(char **list, const char *name, const char *value)
{
    if (value[0] != '\0') {
        char *longer = format_text("%s%s%s %s", *list, **list != '\0' ? ", " : "", name, value);
        free(*list);
        *list = longer;
    }
}

/* Writes the list, if it has anything, and empties it. */
static void put_facts(const struct report *report, char *list)
{
    if (list[0] != '\0') {
        put_wrapped(report, styles[report->format].paragraph, list);
    }
    list[0] = '\0';
}

static void put_run(const struct report *report, struct case_rows rows)
{
    const struct row *run = rows.rows;
    const char *counter = "";
    char *list = allocate(1, 1);
    add_fact(&list, "Label:", run->label);
    put_facts(report, list);
    add_fact(&list, "CPU:", run->cpu);
    add_fact(&list, "date", run->date);
    add_fact(&list, "seed", run->seed);
    put_facts(report, list);
    for (size_t i = 0; i < rows.count; i++) {
        if (i == 0 || strcmp(run[i].impl, run[i - 1].impl) != 0) {
            add_fact(&list, run[i].impl, run[i].version);
        }
        counter = run[i].cycle_counter[0] != '\0' ? run[i].cycle_counter : counter;
    }
    add_fact(&list, "compiler", run->compiler);
    add_fact(&list, "commit", run->commit);
    add_fact(&list, "cycle counter", counter);
    put_facts(report, list);
    free(list);
}

static void open_table(const struct report *report, const struct row *row)
{
    const struct style *style = &styles[report->format];
    char *series = describe_series(row);
    put_wrapped(report, style->heading, series);
    free(series);

    const char *titles[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        titles[i] = fields[i].title;
    }
    fputs(style->table.open, report->out);
    put_line(report, style->line.open, style->title, titles);
    fputs(style->rule, report->out);
}

void timing_table_case(const struct report *report, struct case_rows rows)
{
    const struct style *style = &styles[report->format];
    bool new_run = report->cases == 0 || compare_runs(&report->previous, rows.rows) != 0;
    bool new_table = new_run || compare_series(&report->previous, rows.rows) != 0;
    /* On a terminal, the blank line before a heading is enough to end a table. */
    if (report->cases > 0 && (new_run || (new_table && !style->pads))) {
        fputs(style->table.close, report->out);
    }
    if (new_run) {
        put_run(report, rows);
    }
    if (new_table) {
        open_table(report, rows.rows);
    } else {
        fputs(style->gap, report->out);
    }
    const struct row *rival = fastest_rival(rows, NULL);
    for (size_t i = 0; i < rows.count; i++) {
        put_row(report, i == 0 ? style->first_line : style->line.open, &rows.rows[i], rival);
    }
}

void timing_table_end(const struct report *report)
{
    const struct style *style = &styles[report->format];
    fputs(style->table.close, report->out);
    put_wrapped(report, style->paragraph,
                "λ and k are in bits, times are per call. Speed is against the fastest rival: "
                "above 1 is faster.");
}
