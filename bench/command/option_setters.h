/* One function for each option. A value that it cannot take ends the program. */
#ifndef BENCH_COMMAND_OPTION_SETTERS_H
#define BENCH_COMMAND_OPTION_SETTERS_H

#include "command/options.h"

/* `name` is the option's, for messages; `text` is its argument, if it has one. */
typedef void option_setter(struct options *options, const char *name, const char *text);

option_setter set_lambda, set_k, set_n, set_w, set_batch, set_threads, set_algo, set_suite,
    set_table_budget, set_op, set_impl, set_kernel, set_modulus, set_race, set_budget, set_seed,
    set_cpu, set_label, set_commit, set_shard, set_resume, set_builds, set_allow_missing, set_cases,
    set_threshold, set_format, set_picture_format, set_output, set_history, set_help, set_version;

#endif
