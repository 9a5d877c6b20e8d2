/* The kernel in plain C. loops.h states each loop's contract. */
#ifndef TMATH_KERNEL_PORTABLE_H
#define TMATH_KERNEL_PORTABLE_H

#include "kernel/kernel.h"

#define portable_loops PRIVATE(portable_loops)
#define portable_fixed PRIVATE(portable_fixed)
#define portable_transform PRIVATE(portable_transform)
#define comba_columns PRIVATE(comba_columns)
#define comba_mul PRIVATE(comba_mul)
#define comba_sqr PRIVATE(comba_sqr)
#define comba_redc PRIVATE(comba_redc)

extern const word_loops portable_loops;
extern const transform_loops portable_transform;
extern const fixed_loops portable_fixed[FIXED_MAX_DIGITS];

void comba_columns(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                   size_t first, size_t end);
void comba_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn);
void comba_sqr(mp_digit *r, const mp_digit *a, size_t n);
mp_digit comba_redc(mp_digit *r, mp_digit *t, const mp_digit *m, size_t n, mp_digit inverse);

#endif
