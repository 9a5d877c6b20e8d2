#include "report/table_style.h"

#include "base/common.h"
#include "base/escape.h"

struct wrap {
    const char *open, *close;
};

static const struct style {
    void (*put_text)(FILE *out, const char *text);
    struct wrap paragraph, heading, table, line, title, cell;
    const char *case_line; /* replaces line.open at the start of a case */
    const char *left_cell; /* replaces cell.open in a column that is set to the left */
} styles[] = {
    [FORMAT_TABLE] = {put_plain, .paragraph = {"", "\n"}, .heading = {"\n", "\n"},
                      .table = {"", "\n"}, .line = {"", "\n"}, .title = {"", ""}, .cell = {"", ""},
                      .case_line = ""},
    [FORMAT_MARKDOWN] = {put_markdown, .paragraph = {"", "\n\n"}, .heading = {"### ", "\n\n"},
                         .table = {"", "\n"}, .line = {"|", "\n"}, .title = {" ", " |"},
                         .cell = {" ", " |"}, .case_line = "|"},
    [FORMAT_HTML] = {put_html, .paragraph = {"<p>", "</p>\n"}, .heading = {"<h3>", "</h3>\n"},
                     .table = {"<table>\n", "</table>\n"}, .line = {"<tr>", "</tr>\n"},
                     .title = {"<th>", "</th>"}, .cell = {"<td>", "</td>"},
                     .case_line = "<tr class=\"case\">", .left_cell = "<td class=\"text\">"},
};

static void put_wrapped(const struct report *report, struct wrap wrap, const char *text)
{
    fputs(wrap.open, report->out);
    styles[report->format].put_text(report->out, text);
    fputs(wrap.close, report->out);
}

void put_paragraph(const struct report *report, const char *text)
{
    put_wrapped(report, styles[report->format].paragraph, text);
}

void put_heading(const struct report *report, const char *text)
{
    put_wrapped(report, styles[report->format].heading, text);
}

static void put_markdown_rule(FILE *out, const struct table_column *layout, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fputs(layout[i].to_the_left ? "| --- " : "| --: ", out);
    }
    fputs("|\n", out);
}

void put_table_line(const struct report *report, enum line_kind kind,
                    const struct table_column *layout, const char *const *cells, size_t count)
{
    const struct style *style = &styles[report->format];
    bool pads = report->format == FORMAT_TABLE;
    fputs(kind == LINE_OF_TITLES ? style->table.open : "", report->out);
    fputs(kind == LINE_OF_NEW_CASE ? style->case_line : style->line.open, report->out);
    /* Spaces are owed until a cell has text, so that no line ends in them, and a cell that is too
     * wide takes its room from the padding that follows. */
    long owed = 0;
    for (size_t i = 0; i < count; i++) {
        long spare = pads ? (long)layout[i].width - (long)text_width(cells[i]) : 0;
        owed += layout[i].to_the_left ? 0 : spare;
        if (pads && cells[i][0] != '\0') {
            long spaces = owed > 0 ? owed : i > 0;
            fprintf(report->out, "%*s", (int)spaces, "");
            owed -= spaces;
        }
        struct wrap wrap = kind == LINE_OF_TITLES ? style->title : style->cell;
        if (kind != LINE_OF_TITLES && layout[i].to_the_left && style->left_cell != NULL) {
            wrap.open = style->left_cell;
        }
        put_wrapped(report, wrap, cells[i]);
        owed += (layout[i].to_the_left ? spare : 0) + 2;
    }
    fputs(style->line.close, report->out);
    if (kind == LINE_OF_TITLES && report->format == FORMAT_MARKDOWN) {
        put_markdown_rule(report->out, layout, count);
    }
}

void end_table(const struct report *report)
{
    fputs(styles[report->format].table.close, report->out);
}

struct scale scale_for(double ns)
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
