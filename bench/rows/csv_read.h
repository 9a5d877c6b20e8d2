/* Reading result files: the header, and the checks on each row. */
#ifndef BENCH_ROWS_CSV_READ_H
#define BENCH_ROWS_CSV_READ_H

#include "rows/csv_records.h"
#include "rows/results.h"

struct csv_file {
    const char *path;
    size_t number;    /* becomes its rows' `run.file` */
    bool may_be_torn; /* a last row that may be cut short is then passed over */

    /* read_csv fills in the rest, which must start as zero. */
    struct layout layout; /* of the last header */
    off_t torn_at;        /* the offset of a row that was passed over */
};

/* Appends a file's rows, which may be none, or ends the program. */
void read_csv(struct results *results, struct csv_file *file);

/* In csv_field.c: from the text of a field to its value, in the forms that people and other
 * programs give it. */

/* The column that a field of the header names, or NULL. It may change the field. */
const struct column *column_named(char *text);
/* Sets a row's column from the record's field at `position`, or ends the program. `above` is the
 * row that was read before, or an empty one. */
void read_field(const struct row *above, const struct record *record, size_t position,
                struct row *row, const struct column *column);

/* In load.c. Reads whole files, of which "-" is standard input. Any fault in one ends the program,
 * with the file, line and cause. The parts of a sharded sweep within a file become one run. With
 * `joins_files` they join across files too, and then count as coming from the first. */
void results_load(struct results *results, const char *const *paths, size_t count,
                  bool joins_files);

#endif
