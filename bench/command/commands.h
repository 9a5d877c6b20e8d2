/* The commands. Each has its own file. */
#ifndef BENCH_COMMAND_COMMANDS_H
#define BENCH_COMMAND_COMMANDS_H

#include "base/common.h"
#include "command/options.h"

enum status command_run(const struct options *options);
enum status command_table(const struct options *options);
enum status command_plot(const struct options *options);
enum status command_compare(const struct options *options);
enum status command_count(const struct options *options);
enum status command_tune(const struct options *options);
enum status command_list(const struct options *options);

#endif
