/* The operations of portable/column.h in assembly. */
#ifndef TMATH_KERNEL_ADX_COLUMN_H
#define TMATH_KERNEL_ADX_COLUMN_H

#include "kernel/column_sum.h"

ALWAYS_INLINE void column_add_product(column *sum, mp_digit x, mp_digit y)
{
    mp_digit low, high;
    __asm__("mulx %[y], %[low], %[high]" : [low] "=r"(low), [high] "=r"(high) : "d"(x), [y] "r"(y));
    column_merge(sum, column_of(high, low));
}

/* Two digits at a time. In between, the borrow waits in a register as 0 or -1. */
ALWAYS_INLINE void subtract_if(mp_digit *z, const mp_digit *r, const mp_digit *m,
                               mp_digit condition, size_t n)
{
    const mp_digit mask = digit_mask(condition);
    mp_digit borrow = 0;
    UNROLL
    for (size_t i = 0; i < n; i += 2) {
        mp_digit first = r[i];
        mp_digit second = i + 1 < n ? r[i + 1] : 0;
        __asm__("add %[borrow], %[borrow]; sbb %[m0], %[first]; sbb %[m1], %[second];"
                "sbb %[borrow], %[borrow]"
                : [first] "+&r"(first), [second] "+&r"(second), [borrow] "+&r"(borrow)
                : [m0] "r"(m[i] & mask), [m1] "re"(i + 1 < n ? m[i + 1] & mask : 0)
                : "cc");
        z[i] = first;
        if (i + 1 < n) {
            z[i + 1] = second;
        }
    }
}

#endif
