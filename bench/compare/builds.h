/* The tight gate: two builds of libtmath.so, interleaved in one run. */
#ifndef BENCH_COMPARE_BUILDS_H
#define BENCH_COMPARE_BUILDS_H

#include "base/common.h"
#include "command/options.h"

/* The builds are the two files of `options`. */
enum status compare_builds(const struct options *options);

#endif
