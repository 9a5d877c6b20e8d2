/* A CSV file as records that know their line, by way of libcsv. */
#ifndef BENCH_ROWS_CSV_RECORDS_H
#define BENCH_ROWS_CSV_RECORDS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

struct record {
    const char *path;
    size_t line;  /* where the record starts */
    off_t offset; /* where it starts, in bytes */
    size_t field_count;
    bool has_line_end, ends_in_cr;
    bool has_open_quote; /* the file ends inside a quoted field, which is lost */
    char *text;          /* the fields, each with a NUL */
    size_t *starts;      /* of the fields in `text` */
};

/* Hands each record that is not blank to `take`. "-" is standard input. A file that cannot be read
 * as CSV with commas ends the program. */
void read_records(const char *path, void (*take)(const struct record *, void *data), void *data);
/* A path as messages give it: "-" becomes "standard input". */
const char *file_name(const char *path);
/* The text of one field, which the caller may change. */
char *field_at(const struct record *record, size_t position);
/* Ends the program with the file, the line and this cause. */
_Noreturn void refuse(const struct record *record, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
