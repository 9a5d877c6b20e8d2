/* The commands. Each has its own file. */
#ifndef BENCH_COMMANDS_H
#define BENCH_COMMANDS_H

#include "common.h"
#include "options.h"

enum status command_run(const struct options *options);
enum status command_table(const struct options *options);
enum status command_plot(const struct options *options);
enum status command_compare(const struct options *options);
enum status command_count(const struct options *options);
enum status command_tune(const struct options *options);
enum status command_list(const struct options *options);

#endif
