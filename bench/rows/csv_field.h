/* From the text of a cell to its value. */
#ifndef BENCH_ROWS_CSV_FIELD_H
#define BENCH_ROWS_CSV_FIELD_H

#include "rows/csv_records.h"
#include "rows/results.h"

/* The column that a cell of the header names, or NULL. It may change the cell. */
const struct column *column_named(char *text);

/* Sets a row's column from the record's cell at `position`, or ends the program. Texts are kept
 * in `results`. */
void read_cell(struct results *results, const struct record *record, size_t position,
               struct row *row, const struct column *column);

#endif
