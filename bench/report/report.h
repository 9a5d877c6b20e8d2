/* Results for the reader, a case at a time, in any of the formats. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include <stdio.h>

#include "rows/results.h"

/* The user chooses among those before FORMAT_HTML, which is a part of plot's page. */
enum format { FORMAT_TABLE, FORMAT_CSV, FORMAT_MARKDOWN, FORMAT_JSON, FORMAT_HTML };

struct report {
    FILE *out;
    enum format format;
    char *const *paths; /* of the files read, to name them; may be NULL */
    unsigned fields;    /* the columns of the open timing table, as bits */
    bool shows_gain;    /* in any table so far */
    bool shows_threads, shows_times, shows_counts; /* likewise */
    size_t cases;                                  /* written so far */
    struct row previous; /* of the last case; its strings must stay valid */
};

/* Start with only `out` and `format` set. Nothing is written before the first case. */
void report_case(struct report *report, struct case_rows rows);
void report_end(struct report *report);
/* Every case and the end; in a table or Markdown, the short tables follow. */
void report_all(struct report *report, const struct results *results);

#endif
