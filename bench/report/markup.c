#include "report/markup.h"

#include <stdlib.h>

#include "base/common.h"
#include "base/escape.h"

struct wrap {
    const char *open, *close;
};

static const struct style {
    void (*put_text)(FILE *out, const char *text);
    struct wrap paragraph, heading, table, line, title, entry;
    const char *case_line;  /* replaces line.open at the start of a case */
    const char *left_entry; /* replaces entry.open in a column that is set to the left */
} styles[] = {
    [FORMAT_TABLE] = {put_plain, .paragraph = {"", "\n"}, .heading = {"\n", "\n"},
                      .table = {"", "\n"}, .line = {"", "\n"}, .title = {"", ""}, .entry = {"", ""},
                      .case_line = ""},
    [FORMAT_MARKDOWN] = {put_markdown, .paragraph = {"", "\n\n"}, .heading = {"### ", "\n\n"},
                         .table = {"", "\n"}, .line = {"|", "\n"}, .title = {" ", " |"},
                         .entry = {" ", " |"}, .case_line = "|"},
    [FORMAT_HTML] = {put_html, .paragraph = {"<p>", "</p>\n"}, .heading = {"<h3>", "</h3>\n"},
                     .table = {"<table>\n", "</table>\n"}, .line = {"<tr>", "</tr>\n"},
                     .title = {"<th>", "</th>"}, .entry = {"<td>", "</td>"},
                     .case_line = "<tr class=\"case\">", .left_entry = "<td class=\"text\">"},
};

static void put_wrapped(struct writer to, struct wrap wrap, const char *text)
{
    fputs(wrap.open, to.out);
    styles[to.format].put_text(to.out, text);
    fputs(wrap.close, to.out);
}

void put_paragraph(struct writer to, const char *text)
{
    put_wrapped(to, styles[to.format].paragraph, text);
}

void put_heading(struct writer to, const char *text)
{
    put_wrapped(to, styles[to.format].heading, text);
}

static void put_markdown_rule(FILE *out, const struct table_column *shapes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fputs(shapes[i].to_the_left ? "| --- " : "| --: ", out);
    }
    fputs("|\n", out);
}

void put_table_line(struct writer to, enum line_kind kind, const struct table_column *shapes,
                    const char *const *entries, size_t count)
{
    const struct style *style = &styles[to.format];
    bool pads = to.format == FORMAT_TABLE;
    fputs(kind == LINE_OF_TITLES ? style->table.open : "", to.out);
    fputs(kind == LINE_OF_NEW_CASE ? style->case_line : style->line.open, to.out);
    /* Spaces are owed until an entry has text, so that no line ends in them, and an entry that is
     * too wide takes its room from the padding that follows. */
    long owed = 0;
    for (size_t i = 0; i < count; i++) {
        long spare = pads ? (long)shapes[i].width - (long)text_width(entries[i]) : 0;
        owed += shapes[i].to_the_left ? 0 : spare;
        if (pads && entries[i][0] != '\0') {
            long spaces = owed > 0 ? owed : i > 0;
            fprintf(to.out, "%*s", (int)spaces, "");
            owed -= spaces;
        }
        struct wrap wrap = kind == LINE_OF_TITLES ? style->title : style->entry;
        if (kind != LINE_OF_TITLES && shapes[i].to_the_left && style->left_entry != NULL) {
            wrap.open = style->left_entry;
        }
        put_wrapped(to, wrap, entries[i]);
        owed += (shapes[i].to_the_left ? spare : 0) + 2;
    }
    fputs(style->line.close, to.out);
    if (kind == LINE_OF_TITLES && to.format == FORMAT_MARKDOWN) {
        put_markdown_rule(to.out, shapes, count);
    }
}

void end_table(struct writer to)
{
    fputs(styles[to.format].table.close, to.out);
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

/* ---- Sheets ---- */

void add_entry(struct sheet *sheet, const char *text)
{
    APPEND(sheet->entries, sheet->count, text);
}

struct sheet titled_sheet(const char *const *titles, size_t count, unsigned to_the_left)
{
    struct sheet sheet = {.width = count, .to_the_left = to_the_left};
    for (size_t i = 0; i < count; i++) {
        add_entry(&sheet, titles[i]);
    }
    return sheet;
}

size_t column_width(struct sheet sheet, size_t column)
{
    size_t widest = 0;
    for (size_t i = column; i < sheet.count; i += sheet.width) {
        size_t width = text_width(sheet.entries[i]);
        widest = width > widest ? width : widest;
    }
    return widest;
}

void put_sheet(struct writer to, struct sheet sheet)
{
    struct table_column *shapes = allocate(sheet.width, sizeof *shapes);
    for (size_t i = 0; i < sheet.width; i++, sheet.to_the_left >>= 1) {
        shapes[i].width = column_width(sheet, i);
        shapes[i].to_the_left = sheet.to_the_left & 1;
    }
    for (size_t i = 0; i < sheet.count; i += sheet.width) {
        put_table_line(to, i == 0 ? LINE_OF_TITLES : LINE_PLAIN, shapes, &sheet.entries[i],
                       sheet.width);
    }
    free(shapes);
    free((void *)sheet.entries);
}
