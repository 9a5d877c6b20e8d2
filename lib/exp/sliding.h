/* One exponentiation, by a sliding window. */
#ifndef TMATH_EXP_SLIDING_H
#define TMATH_EXP_SLIDING_H

#include "exp/exponent.h"
#include "ring/ring.h"

#define sliding_work PRIVATE(sliding_work)
#define sliding_power PRIVATE(sliding_power)

size_t sliding_work(const ring *r, exponent e);

/* x = x^e in the ring, for e >= 1. */
void sliding_power(const ring *r, mp_digit *x, exponent e, mp_digit *work);

#endif
