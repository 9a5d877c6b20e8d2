/* The cases that the options ask for, in the order in which they are measured. */
#ifndef BENCH_SWEEP_SWEEP_H
#define BENCH_SWEEP_SWEEP_H

#include "command/options.h"

struct sweep {
    struct bench_case *cases;
    size_t count;
    struct selection selection;
    double budget; /* seconds per case */
};

/* The caller frees `cases`. A sweep that is empty or too large, or that has no use for an
 * option, ends the program. */
struct sweep plan_sweep(const struct options *options);
/* Ends the program if the case's operands would be too large, or cannot be drawn. */
void refuse_impossible_case(const struct bench_case *next);

#endif
