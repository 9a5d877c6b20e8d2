/* The library's thresholds, and for each an operation in which it shows; and its view of the CPU.
 */
#ifndef BENCH_PROBES_H
#define BENCH_PROBES_H

#include "cases.h"

struct probe {
    enum op op;
    size_t first, last; /* the values that are tried */
    long k;             /* if the operation has_exponent */
    bool needs_ifma;
    /* The threshold applies to half of an operand, which is therefore twice as long. */
    bool sees_half;
    const char *floor;   /* NULL, or an earlier threshold that this one may not be below */
    const char *gateway; /* NULL, or a later one whose algorithm leads to this one's */
};

struct threshold {
    const char *name;
    size_t offset;
    const struct probe *probe;
};

/* Each depends only on those before it. */
extern const struct threshold threshold_list[];
extern const size_t threshold_count;
extern const size_t threshold_never;

/* The value that the library uses under this kernel. It may be changed between calls. */
size_t *threshold_value(size_t kernel, const char *name);

/* Lets the library choose its adx kernel under Valgrind. The real processor must have ADX. */
void vouch_for_adx(void);

#endif
