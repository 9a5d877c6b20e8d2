/* Results in words, for tables, titles and messages. */
#ifndef BENCH_REPORT_DESCRIBE_H
#define BENCH_REPORT_DESCRIBE_H

#include "report/points.h"

/* "exptmod, odd modulus, set-up included" */
const char *describe_series(const struct case_key *key);
/* "yll w=2" */
const char *describe_algorithm(const struct row *row);
/* "λ = 2048, k = 256" */
const char *describe_sizes(const struct case_key *key);
/* The CPU and the label. */
const char *describe_machine(const struct run *run);

/* The series, the machine and the kernel. */
const char *describe_grid(const struct row *row);

/* A point's source is the file, label, kernel and CPU that it comes from. This says which of them a
 * name needs to tell some points' sources apart. */
struct naming {
    bool cpu, kernel, file;
    const char *const *paths; /* of the files; if NULL, they are numbered */
};

struct naming naming_for(struct points points, const char *const *paths);
/* The name of a row's source, which may be empty. */
const char *describe_source(const struct row *row, struct naming naming);

/* "multiexp λ=2048 k=256 n=2 odd prepared" */
const char *name_case(const struct case_key *key);
/* "tmath yll w=2 (KERNEL)", or "(OLD → NEW)" if the rows' kernels differ. */
const char *name_contender(const struct row *old, const struct row *new);

#endif
