/* For each of the library's thresholds, the operation and sizes on which it is measured. */
#ifndef BENCH_TUNE_PROBES_H
#define BENCH_TUNE_PROBES_H

#include <math.h>

#include "race/cases.h"

struct probe {
    const char *threshold; /* its name */
    enum op op;
    /* The threshold applies to half of an operand, which is therefore twice as long. */
    bool sees_half;
    size_t first, last;       /* the values that are tried */
    long k;                   /* bits of the exponent, if the operation has one */
    bool (*is_offered)(void); /* for vector code, which not every kernel has; else NULL */
    const char *floor;        /* NULL, or an earlier threshold that this one may not be below */
    const char *gateway;      /* NULL, or a later threshold whose algorithm calls this one's */
};

/* The probe of the threshold with this name. Every threshold must have one. */
const struct probe *probe_for(const char *threshold);

#endif
