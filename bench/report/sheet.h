/* A table that is gathered before it is written, so that each column is as wide as its texts. */
#ifndef BENCH_REPORT_SHEET_H
#define BENCH_REPORT_SHEET_H

#include "report/report.h"

/* The texts stand line by line, from the titles on. The sheet owns them. */
struct sheet {
    char **texts;
    size_t count, width;
    unsigned to_the_left; /* as bits: the columns, among the first few, that are set that way */
};

/* Takes over the text. */
void add_text(struct sheet *sheet, char *text);
/* Starts a sheet with these titles. */
struct sheet titled_sheet(const char *const *titles, size_t count, unsigned to_the_left);
size_t column_width(struct sheet sheet, size_t column);
/* Writes the lines, and frees the sheet. The caller ends the table. */
void put_sheet(const struct report *report, struct sheet sheet);
void free_sheet(struct sheet sheet);

#endif
