/* A sweep's name, which depends on no measurement. */
#ifndef BENCH_SWEEP_DIGEST_H
#define BENCH_SWEEP_DIGEST_H

#include "sweep/sweep.h"

/* Letters alone, which no spreadsheet takes for a number. */
struct digest {
    char text[13];
};

/* Of the cases, contenders and budget, of the command, and of the versions of what is measured. */
struct digest digest_sweep(const struct sweep *sweep, enum command command);

#endif
