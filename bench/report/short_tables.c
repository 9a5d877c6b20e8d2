#include "report/short_tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/phrase.h"
#include "race/library.h"
#include "report/describe.h"
#include "report/sheet.h"
#include "report/table_style.h"

/* On the page, a table with more lines starts folded. */
enum { MOST_OPEN_LINES = 40 };
/* On a terminal, a wider table of windows goes on below. */
enum { MOST_TERMINAL_COLUMNS = 100, COLUMN_GAP = 2 };

/* Writes the sheet, and frees it. */
static void put_short_table(const struct report *report, struct sheet sheet)
{
    size_t lines = sheet.count / sheet.width - 1;
    bool folds = report->format == FORMAT_HTML && lines > MOST_OPEN_LINES;
    if (folds) {
        fprintf(report->out, "<details><summary>%zu lines</summary>\n", lines);
    }
    sheet.to_the_left = 1;
    put_sheet(report, sheet);
    if (report->format != FORMAT_TABLE) {
        end_table(report);
    }
    fputs(folds ? "</details>\n" : "", report->out);
}

static void put_and_free_heading(const struct report *report, char *heading)
{
    put_heading(report, heading);
    free(heading);
}

/* ---- Algorithms by window ---- */

/* Wider windows than this count towards the speed-up, but have no column. */
enum { WIDEST_WINDOW = 32 };

struct choice {
    const char *algo;
    long w; /* NO_COUNT for the fastest */
};

struct choices {
    struct choice *at;
    size_t count;
};

/* Adds a column if any cell has a time for it. An algorithm is named over its first window. */
static void offer(struct choices *choices, struct sheet *sheet, struct cells cells,
                  struct choice choice)
{
    bool is_timed = false;
    for (size_t i = 0; i < cells.count && !is_timed; i++) {
        is_timed = fastest_of(cells.at[i], choice.algo, choice.w) != NULL;
    }
    if (is_timed) {
        bool continues = choices->count > 0 && choices->at[choices->count - 1].algo == choice.algo;
        add_text(sheet, choice.w == NO_COUNT ? format_text("%s", choice.algo)
                        : continues          ? format_text("w=%ld", choice.w)
                                             : format_text("%s w=%ld", choice.algo, choice.w));
        choices->at = grow(choices->at, choices->count, sizeof *choices->at);
        choices->at[choices->count++] = choice;
    }
}

static void add_window_line(struct sheet *sheet, struct cell cell, struct choices choices,
                            struct scale scale)
{
    for (size_t i = 0; i < choices.count; i++) {
        const struct row *row = fastest_of(cell, choices.at[i].algo, choices.at[i].w);
        add_text(sheet, row == NULL
                            ? allocate(1, 1)
                            : format_text("%.*f", scale.decimals, row->median_ns / scale.ns));
    }
    const struct row *best = fastest_explicit(cell);
    double gain = speed_against(best, fastest_of(cell, "separate", NO_COUNT));
    add_text(sheet, describe_algorithm(best));
    add_text(sheet, isnan(gain) ? allocate(1, 1) : format_text("%.2f×", gain));
}

/* A new sheet of the first column and those from `first` up to `end`. */
static struct sheet cut_columns(struct sheet sheet, size_t first, size_t end)
{
    struct sheet part = {.width = 1 + end - first};
    for (size_t i = 0; i < sheet.count; i++) {
        size_t column = i % sheet.width;
        if (column == 0 || (column >= first && column < end)) {
            add_text(&part, format_text("%s", sheet.texts[i]));
        }
    }
    return part;
}

/* Writes the sheet in parts that fit a terminal, and frees it. Column i + 1 is choice i. */
static void put_in_parts(const struct report *report, struct sheet sheet, struct choices choices)
{
    for (size_t first = 1, end; first < sheet.width; first = end) {
        if (first <= choices.count && choices.at[first - 1].w != NO_COUNT) {
            free(sheet.texts[first]);
            sheet.texts[first] =
                format_text("%s w=%ld", choices.at[first - 1].algo, choices.at[first - 1].w);
        }
        size_t used = column_width(sheet, 0) + COLUMN_GAP + column_width(sheet, first);
        for (end = first + 1; end < sheet.width; end++) {
            used += COLUMN_GAP + column_width(sheet, end);
            if (used > MOST_TERMINAL_COLUMNS) {
                break;
            }
        }
        fputs(first > 1 ? "\n" : "", report->out);
        put_short_table(report, cut_columns(sheet, first, end));
    }
    free_sheet(sheet);
}

/* The cells are of one series and size. */
static void put_window_table(const struct report *report, struct cells cells)
{
    struct sheet sheet = {0};
    struct choices choices = {0};
    add_text(&sheet, format_text("machine"));
    offer(&choices, &sheet, cells, (struct choice){"separate", NO_COUNT});
    for (const char *const *algo = explicit_algorithms + 1; *algo != NULL; algo++) {
        for (long w = 1; w <= WIDEST_WINDOW; w++) {
            offer(&choices, &sheet, cells, (struct choice){*algo, w});
        }
    }
    offer(&choices, &sheet, cells, (struct choice){"auto", NO_COUNT});
    add_text(&sheet, format_text("fastest"));
    add_text(&sheet, format_text("greatest speed-up"));
    sheet.width = sheet.count;

    struct naming naming = naming_for(cells, report->paths);
    naming.cpu = naming.kernel = true;
    double least = INFINITY;
    for (size_t i = 0; i < cells.count; i++) {
        least = fmin(least, fastest_explicit(cells.at[i])->median_ns);
    }
    struct scale scale = scale_for(least);
    sort_cells(cells, BY_SOURCE);
    for (size_t i = 0; i < cells.count; i++) {
        add_text(&sheet, describe_source(cells.at[i].ours, naming));
        add_window_line(&sheet, cells.at[i], choices, scale);
    }
    char *series = describe_series(cells.at[0].ours), *sizes = describe_sizes(cells.at[0].ours);
    put_and_free_heading(
        report, format_text("Algorithms by window, in %s: %s, %s", scale.unit, series, sizes));
    if (report->format == FORMAT_TABLE) {
        put_in_parts(report, sheet, choices);
    } else {
        put_short_table(report, sheet);
    }
    free(series);
    free(sizes);
    free(choices.at);
}

void put_window_tables(const struct report *report, const struct results *results)
{
    const unsigned by_size = BY_N | BY_LAMBDA | BY_K;
    struct cells cells = find_cells(results, has_explicit, BY_PLACE | BY_FILE);
    for (struct cells series = {0}; next_group(cells, BY_SERIES | BY_INPUTS, &series);) {
        const struct row *usual = most_usual_cell(series).ours;
        for (struct cells size = {0}; next_group(series, by_size, &size);) {
            if (compare_by(size.at[0].ours, usual, by_size) == 0) {
                put_window_table(report, size);
            }
        }
    }
    free(cells.at);
}

/* ---- Cycles ---- */

static bool has_cycles(struct cell cell)
{
    const struct row *ours = our_entry(cell);
    return ours != NULL && !isnan(ours->median_cycles);
}

static void add_cycle_line(struct sheet *sheet, struct cell cell)
{
    const struct row *ours = our_entry(cell);
    char *operation = describe_series(ours), *algorithm = describe_algorithm(ours);
    add_to_list(&operation, strcmp(ours->algo, "auto") != 0 ? algorithm : "");
    free(algorithm);
    add_text(sheet, operation);
    add_text(sheet, format_text("%ld", ours->lambda));
    add_text(sheet, ours->k != NO_COUNT ? format_text("%ld", ours->k) : allocate(1, 1));
    for (size_t i = 0; i < LIBRARY_COUNT; i++) {
        const struct row *row =
            libraries[i] == &tmath_library ? ours : fastest_rival(cell.rows, libraries[i]->name);
        add_text(sheet, row != NULL && !isnan(row->median_cycles)
                            ? format_text("%.0f", row->median_cycles)
                            : allocate(1, 1));
    }
}

void put_cycle_tables(const struct report *report, const struct results *results)
{
    static const char *const titles[] = {"operation", "λ", "k"};
    struct cells cells = find_cells(results, has_cycles, BY_PLACE);
    for (struct cells machine = {0}; next_group(cells, BY_MACHINE, &machine);) {
        struct sheet sheet = titled_sheet(titles, COUNT_OF(titles), 0);
        sheet.width += LIBRARY_COUNT;
        for (size_t i = 0; i < LIBRARY_COUNT; i++) {
            add_text(&sheet, format_text("%s", libraries[i]->name));
        }
        for (size_t i = 0; i < machine.count; i++) {
            add_cycle_line(&sheet, machine.at[i]);
        }
        const struct row *ours = our_entry(machine.at[0]);
        char *name = describe_machine(ours);
        add_to_list(&name, ours->kernel);
        add_to_list(&name, ours->cycle_counter);
        put_and_free_heading(report,
                             format_text("Cycles per call, with each rival's fastest: %s", name));
        put_short_table(report, sheet);
        free(name);
    }
    free(cells.at);
}
