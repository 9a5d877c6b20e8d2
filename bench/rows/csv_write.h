/* Writing rows as CSV. */
#ifndef BENCH_ROWS_CSV_WRITE_H
#define BENCH_ROWS_CSV_WRITE_H

#include <stdio.h>

#include "rows/row.h"

/* The significant digits with which a number is written. */
enum { FIELD_DIGITS = 15 };

void put_csv_header(FILE *out);
void put_csv_row(FILE *out, const struct row *row);
/* Adds rows to the end of an open result file: all of them or, with a message, none. If the layout
 * has no header, one is written first and the layout follows it. So is a line end, if the file is
 * open for reading too and lacks its last. */
bool append_rows(int descriptor, const char *path, struct layout *layout, struct case_rows rows);

#endif
