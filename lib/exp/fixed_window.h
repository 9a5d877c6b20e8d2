/* Interleaved fixed windows: the same operations in the same order, whatever the exponents' bits.
 * So it serves secrets, and lanes that have to keep in step. */
#ifndef TMATH_EXP_FIXED_WINDOW_H
#define TMATH_EXP_FIXED_WINDOW_H

#include "exp/exponent.h"
#include "ring/lanes.h"

#define fixed_window_width PRIVATE(fixed_window_width)
#define fixed_window_work PRIVATE(fixed_window_work)
#define fixed_window_run PRIVATE(fixed_window_run)

typedef struct {
    size_t n, lanes;       /* bases; lanes of the ring, at most MAX_LANES */
    const exponent *exps;  /* of base i in lane l at [i * lanes + l]; leading zeros are allowed */
    const mp_digit *bases; /* n elements */
    size_t longest;
    unsigned width;
} fixed_window_job;

/* The best width whose tables fit MP_MAX_TABLE_BYTES, or 0 if there is none. */
unsigned fixed_window_width(const ring *r, size_t n, size_t longest);

size_t fixed_window_work(const ring *r, const fixed_window_job *j);

/* x = the product of the powers. It comes in as the element for 1. */
void fixed_window_run(const ring *r, const fixed_window_job *j, mp_digit *x, mp_digit *work);

#endif
