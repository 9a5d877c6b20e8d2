/* The cases that the options ask for, in the order in which they are measured. */
#ifndef BENCH_SWEEP_H
#define BENCH_SWEEP_H

#include "options.h"

struct sweep {
    struct bench_case *cases;
    size_t count;
};

/* The caller frees `cases`. A sweep that is empty or too long ends the program. */
struct sweep plan_sweep(const struct options *options);

#endif
