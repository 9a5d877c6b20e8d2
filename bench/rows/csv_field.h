/* From the text of a field to its value, in the forms that people and other programs give it. */
#ifndef BENCH_ROWS_CSV_FIELD_H
#define BENCH_ROWS_CSV_FIELD_H

#include "rows/csv_records.h"
#include "rows/results.h"

/* The column that a field of the header names, or NULL. It may change the field. */
const struct column *column_named(char *text);
/* Sets a row's column from the record's field at `position`, or ends the program. Texts are kept in
 * `results`. */
void read_field(struct results *results, const struct record *record, size_t position,
                struct row *row, const struct column *column);

#endif
