/* What the templates ask of a kernel, beside the sums of kernel/column_sum.h. */
#ifndef TMATH_KERNEL_PORTABLE_COLUMN_H
#define TMATH_KERNEL_PORTABLE_COLUMN_H

#include "kernel/column_sum.h"

ALWAYS_INLINE void column_add_product(column *sum, mp_digit x, mp_digit y)
{
    const wide product = digit_mul(x, y);
    column_merge(sum, column_of(wide_high(product), wide_low(product)));
}

/* (z, n) = r - m if `condition` is 1, and r if it is 0, for a constant n. */
ALWAYS_INLINE void subtract_if(mp_digit *z, const mp_digit *r, const mp_digit *m,
                               mp_digit condition, size_t n)
{
    const mp_digit mask = digit_mask(condition);
    mp_digit borrow = 0;
    UNROLL
    for (size_t i = 0; i < n; i++) {
        z[i] = digit_sub(r[i], m[i] & mask, &borrow);
    }
}

#endif
