/* The contenders of one case, loaded with the same operands, and the check that they agree. */
#ifndef BENCH_LINEUP_H
#define BENCH_LINEUP_H

#include "library.h"
#include "stats.h"

enum { OPERAND_SETS = 8 };

struct contender {
    const struct library *library;
    const struct call *call; /* NULL if the library has none for the case */
    size_t kernel;           /* if the library has kernels */
    const char *absent;      /* why it cannot run; NULL if it can */
    void *workspaces[OPERAND_SETS];

    /* The sampler's findings, per call. */
    size_t samples;
    struct summary ns;
    double median_cycles;
};

struct lineup {
    struct bench_case bench_case;
    struct operands operands[OPERAND_SETS];
    struct contender *contenders;
    size_t count;
};

/* Bit i chooses library i, or kernel i. */
struct selection {
    unsigned libraries, kernels;
};

void lineup_init(struct lineup *lineup, const struct bench_case *bench_case,
                 const struct selection *selection, uint64_t seed);
void lineup_clear(struct lineup *lineup);

/* Switches to the contender's kernel, if it has one. False if that cannot be had. */
bool contender_activate(const struct contender *contender);

/* Runs everyone on every operand set. False if a call fails or two answers differ, with the
 * operands and answers on standard error; or, silently, after an interrupt. */
bool lineup_verify(const struct lineup *lineup);

#endif
