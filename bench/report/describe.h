/* Results in words, for tables and titles. Each description is a new string. */
#ifndef BENCH_REPORT_DESCRIBE_H
#define BENCH_REPORT_DESCRIBE_H

#include "report/points.h"

/* "exptmod, odd modulus, set-up included" */
char *describe_series(const struct row *row);
/* "yll w=2" */
char *describe_algorithm(const struct row *row);
/* "λ = 2048, k = 256" */
char *describe_sizes(const struct row *row);
/* The CPU and the label. */
char *describe_machine(const struct row *row);

/* Which parts a name needs to tell the sources of some cells apart. */
struct naming {
    bool cpu, kernel, file;
    char *const *paths; /* of the files; if NULL, they are numbered */
};

struct naming naming_for(struct cells cells, char *const *paths);
/* May be empty. */
char *describe_source(const struct row *row, struct naming naming);

#endif
