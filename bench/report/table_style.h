/* Text and tables for a terminal, in Markdown or in HTML. All text is escaped here. */
#ifndef BENCH_REPORT_TABLE_STYLE_H
#define BENCH_REPORT_TABLE_STYLE_H

#include "report/report.h"

struct table_column {
    const char *title;
    size_t width; /* on a terminal */
    bool to_the_left;
};

/* The line of titles opens a table. */
enum line_kind { LINE_OF_TITLES, LINE_OF_NEW_CASE, LINE_PLAIN };

void put_paragraph(const struct report *report, const char *text);
void put_heading(const struct report *report, const char *text);
void put_table_line(const struct report *report, enum line_kind kind,
                    const struct table_column *layout, const char *const *cells, size_t count);
void end_table(const struct report *report);

/* The unit, and the decimals that give four significant digits, for times near `ns`. */
struct scale {
    const char *unit;
    double ns;
    int decimals;
};

struct scale scale_for(double ns);

#endif
