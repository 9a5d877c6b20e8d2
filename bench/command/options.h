/* The command line. */
#ifndef BENCH_COMMAND_OPTIONS_H
#define BENCH_COMMAND_OPTIONS_H

#include "base/sizes.h"
#include "race/lineup.h"
#include "sweep/suite.h"

enum command {
    COMMAND_RUN,
    COMMAND_TABLE,
    COMMAND_PLOT,
    COMMAND_COMPARE,
    COMMAND_COUNT,
    COMMAND_TUNE,
    COMMAND_LIST,
    COMMAND_TOTAL
};

enum { NOT_GIVEN = -1 };
enum {
    MIN_LAMBDA = 2,
    MAX_LAMBDA = 1 << 24,
    MAX_K = 1 << 20,
    MAX_BASES = 1 << 20,
    MAX_BATCH = 1 << 16
};

/* Whether the user set an option for which a suite has its own default. */
struct given {
    bool lambda, k, n, op, algo, budget, batch, kernel, race, modulus, table_budget;
};

struct options {
    enum command command;
    bool wants_help, wants_version;

    const struct suite *suite; /* or NULL */
    struct given given;
    struct sizes lambdas, ks, ns, windows, batches, threads;
    unsigned ops, races, parities, algorithms; /* bit i chooses entry i of the table */
    struct selection
        selection;       /* without its windows and threads, which are the sweep's to choose */
    size_t table_budget; /* bytes */
    uint64_t seed;
    double budget; /* seconds per case */
    long cpu;      /* or NOT_GIVEN */
    const char *label;
    const char *commit;  /* or NULL for that of this program */
    const char *history; /* or NULL */
    long shard, shards;  /* 1 ≤ shard ≤ shards; both 0 without --shard */
    bool resumes;

    bool compares_builds, allows_missing;
    char *cases;      /* a result file whose cases two builds must also run, or NULL */
    double threshold; /* the tolerated slowdown, as a fraction; NAN if it is not given */

    int format; /* the index of its name, or NOT_GIVEN */
    const char *output;
    char **files;
    size_t file_count;
};

/* Reads the arguments from argv[1] on, and fills in the defaults. A usage error
 * ends the program. */
void parse_options(struct options *options, enum command command, int argc, char **argv);
void print_options(FILE *out, enum command command);

#endif
