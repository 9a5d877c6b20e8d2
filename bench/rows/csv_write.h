/* Rows as CSV. */
#ifndef BENCH_ROWS_CSV_WRITE_H
#define BENCH_ROWS_CSV_WRITE_H

#include <stdio.h>

#include "rows/layout.h"

void put_csv_header(FILE *out);
void put_csv_row(FILE *out, const struct row *row);
void put_csv_row_as(FILE *out, const struct row *row, const struct layout *layout);
/* A cell that is not text. False, and nothing written, if it is empty. */
bool put_number(FILE *out, const struct row *row, const struct column *column);

#endif
