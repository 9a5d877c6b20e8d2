#include "command/options.h"

#include <err.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>

#include <tmath.h>

#include "base/common.h"
#include "base/names.h"
#include "command/option_setters.h"

enum {
    RUN = 1 << COMMAND_RUN,
    TABLE = 1 << COMMAND_TABLE,
    PLOT = 1 << COMMAND_PLOT,
    TUNE = 1 << COMMAND_TUNE,
    COMPARE = 1 << COMMAND_COMPARE,
    COUNT = 1 << COMMAND_COUNT,
    NEEDS_BUILDS = 1 << COMMAND_TOTAL,
    BUILDS = COMPARE | NEEDS_BUILDS,
    SWEEP = RUN | COUNT | BUILDS,
    ALL = NEEDS_BUILDS - 1
};

static const struct option_row {
    const char *name; /* with its dashes */
    const char *argument;
    option_setter *set;
    const char *help;
    const char *preset; /* the argument that holds when the option is not given */
    name_at *choices;   /* for the help */
    int commands;
    char letter;
} rows[] = {
    {"--threshold", "PCT", set_threshold,
     "the tolerated slowdown (default 10 for times, 2 for --builds, 1 for counts)", NULL, NULL,
     COMPARE, 0},
    {"--allow-missing", NULL, set_allow_missing, "do not fail for a case that only OLD has timed",
     NULL, NULL, COMPARE, 0},
    {"--builds", NULL, set_builds,
     "OLD and NEW are builds of libtmath.so, to time on the cases below", NULL, NULL, COMPARE, 0},
    {"--cases", "FILE", set_cases, "also time tmath's cases of this result file", NULL, NULL,
     BUILDS, 0},
    {"--lambda", "SIZES", set_lambda, "bits of the modulus and operands", "256..4096", NULL, SWEEP,
     0},
    {"--k", "SIZES", set_k, "bits of the exponent", "256", NULL, SWEEP, 0},
    {"--n", "SIZES", set_n, "bases of multiexp", "2", NULL, SWEEP, 0},
    {"--op", "LIST", set_op, "operations", "exptmod,multiexp", op_name, SWEEP, 0},
    {"--algo", "LIST", set_algo, "tmath's algorithms", "auto", algorithm_name, SWEEP, 0},
    {"--w", "SIZES", set_w, "their windows in bits (default each one's best)", NULL, NULL, SWEEP,
     0},
    {"--suite", "NAME", set_suite, "a ready-made sweep", NULL, suite_name, SWEEP, 0},
    {"--impl", "LIST", set_impl, "libraries (default all)", NULL, library_name, RUN | COUNT, 0},
    {"--kernel", "LIST", set_kernel, "tmath's kernels (default the best)", NULL, kernel_name, SWEEP,
     0},
    {"--modulus", "LIST", set_modulus, "kinds of modulus", "odd", parity_name, SWEEP, 0},
    {"--race", "LIST", set_race, "the terms on which contenders meet", "plain", race_name, SWEEP,
     0},
    {"--batch", "SIZES", set_batch, "items in a batch", "64", NULL, SWEEP, 0},
    {"--threads", "SIZES", set_threads, "tmath's threads for batches and multiexp, beside 1", NULL,
     NULL, RUN | BUILDS, 0},
    {"--table-budget", "N", set_table_budget, "bytes of a fixed-base table", "1MiB", NULL, SWEEP,
     0},
    {"--budget", "TIME", set_budget, "seconds per case", "0.5", NULL, RUN | BUILDS, 0},
    {"--seed", "N", set_seed, "chooses the operands", "1", NULL, SWEEP, 0},
    {"--label", "TEXT", set_label, "stored in every row", NULL, NULL, RUN | COUNT, 0},
    {"--commit", "TEXT", set_commit, "stored in every row (default that of this build)", NULL, NULL,
     RUN | COUNT, 0},
    {"--history", "FILE", set_history, "append the run to this file", NULL, NULL, RUN | COUNT, 0},
    {"--shard", "I/N", set_shard, "measure part I of N", NULL, NULL, RUN | COUNT, 0},
    {"--resume", NULL, set_resume, "finish the sweep in the file of -o", NULL, NULL, RUN | COUNT,
     0},
    {"--cpu", "N", set_cpu, "run on this processor only", NULL, NULL, RUN | BUILDS, 0},
    {"--format", "NAME", set_format, "(default table on a terminal, else csv)", NULL, format_name,
     RUN | COUNT, 0},
    {"--format", "NAME", set_format, "of the output", "table", format_name, TABLE | COMPARE, 0},
    {"--format", "NAME", set_picture_format, "of the pictures", "svg", picture_format_name, PLOT,
     0},
    {"--output", "FILE", set_output, "also write the CSV there", NULL, NULL, RUN | COUNT, 'o'},
    {"--output", "DIR", set_output, "where the pictures go", NULL, NULL, PLOT, 'o'},
    {"--kernel", "LIST", set_kernel, "kernels to measure (default all that can run)", NULL,
     kernel_name, TUNE, 0},
    {"--budget", "TIME", set_budget, "seconds per threshold and kernel", "0.5", NULL, TUNE, 0},
    {"--output", "FILE", set_output, "write there, not to standard output", NULL, NULL, TUNE, 'o'},
    {"--help", NULL, set_help, "show this help", NULL, NULL, ALL, 'h'},
    {"--version", NULL, set_version, "show the version", NULL, NULL, ALL, 0},
};

/* getopt_long returns a row's letter, or this plus its index. */
enum { FIRST_ROW = 256 };

static bool applies(const struct option_row *row, enum command command)
{
    return (row->commands & 1 << command) != 0;
}

static int code_of(size_t index)
{
    return rows[index].letter != 0 ? rows[index].letter : FIRST_ROW + (int)index;
}

void print_options(FILE *out, enum command command)
{
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (!applies(row, command)) {
            continue;
        }
        char *usage = format_text("%s %s", row->name, row->argument != NULL ? row->argument : "");
        fprintf(out, "  %c%c%c %-18s%s", row->letter ? '-' : ' ', row->letter ? row->letter : ' ',
                row->letter ? ',' : ' ', usage, row->help);
        free(usage);
        if (row->preset != NULL) {
            fprintf(out, " (default %s)", row->preset);
        }
        if (row->choices != NULL) {
            char *choices = join_names(row->choices);
            fprintf(out, ":\n%24s%s", "", choices);
            free(choices);
        }
        fputc('\n', out);
    }
}

static void read_arguments(struct options *options, int argc, char **argv, bool *given)
{
    struct option long_options[COUNT_OF(rows) + 1] = {{0}};
    char letters[2 * COUNT_OF(rows) + 1] = "";
    for (size_t i = 0, count = 0, length = 0; i < COUNT_OF(rows); i++) {
        if (!applies(&rows[i], options->command)) {
            continue;
        }
        int has_argument = rows[i].argument != NULL ? required_argument : no_argument;
        long_options[count++] = (struct option){rows[i].name + 2, has_argument, NULL, code_of(i)};
        if (rows[i].letter != 0) {
            letters[length++] = rows[i].letter;
            if (has_argument == required_argument) {
                letters[length++] = ':';
            }
        }
    }
    for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        if (code == '?') {
            errx(STATUS_TROUBLE, "--help lists the options");
        }
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            if (applies(&rows[i], options->command) && code == code_of(i)) {
                rows[i].set(options, rows[i].name, optarg);
                given[i] = true;
            }
        }
    }
    options->files = argv + optind;
    options->file_count = (size_t)(argc - optind);
}

void parse_options(struct options *options, enum command command, int argc, char **argv)
{
    *options = (struct options){
        .command = command, .cpu = NOT_GIVEN, .format = NOT_GIVEN, .label = "", .threshold = NAN};
    bool given[COUNT_OF(rows)] = {false};
    read_arguments(options, argc, argv, given);
    options->given = (struct given){.lambda = options->lambdas.count > 0,
                                    .k = options->ks.count > 0,
                                    .n = options->ns.count > 0,
                                    .batch = options->batches.count > 0,
                                    .kernel = options->selection.kernels != 0,
                                    .race = options->races != 0,
                                    .modulus = options->parities != 0,
                                    .table_budget = options->table_budget != 0,
                                    .op = options->ops != 0,
                                    .algo = options->algorithms != 0,
                                    .budget = options->budget > 0};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (given[i] && command == COMMAND_COMPARE && (rows[i].commands & NEEDS_BUILDS) &&
            !options->compares_builds) {
            errx(STATUS_TROUBLE, "%s is for --builds; saved files are compared whole",
                 rows[i].name);
        }
        if (applies(&rows[i], command) && !given[i] && rows[i].preset != NULL) {
            rows[i].set(options, rows[i].name, rows[i].preset);
        }
    }
    if (options->selection.libraries == 0) {
        options->selection.libraries = (1U << LIBRARY_COUNT) - 1;
    }
    if (options->selection.kernels == 0) {
        options->selection.kernels = 1U << mp_get_kernel();
    }
}
