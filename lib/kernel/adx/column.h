/* The operations of portable/column.h in assembly, which keeps a column in three registers. */
#ifndef TMATH_KERNEL_ADX_COLUMN_H
#define TMATH_KERNEL_ADX_COLUMN_H

#include "base/digit.h"

typedef struct {
    mp_digit low, middle, high;
} column;

/* In unrolled code, many columns are known to be empty. */
ALWAYS_INLINE bool known_empty(column c)
{
    const mp_digit any = c.low | c.middle | c.high;
    return __builtin_constant_p(any) && any == 0;
}

ALWAYS_INLINE void column_merge(column *sum, column other)
{
    if (known_empty(*sum) || known_empty(other)) {
        *sum = known_empty(other) ? *sum : other;
        return;
    }
    __asm__("add %[l], %[low]; adc %[m], %[middle]; adc %[h], %[high]"
            : [low] "+&r"(sum->low), [middle] "+&r"(sum->middle), [high] "+r"(sum->high)
            : [l] "re"(other.low), [m] "re"(other.middle), [h] "re"(other.high)
            : "cc");
}

ALWAYS_INLINE void column_add_product(column *sum, mp_digit x, mp_digit y)
{
    column product = {0};
    __asm__("mulx %[y], %[low], %[high]"
            : [low] "=r"(product.low), [high] "=r"(product.middle)
            : "d"(x), [y] "r"(y));
    column_merge(sum, product);
}

ALWAYS_INLINE mp_digit column_low(const column *sum)
{
    return sum->low;
}

ALWAYS_INLINE mp_digit column_next(column *sum)
{
    const mp_digit digit = sum->low;
    *sum = (column){sum->middle, sum->high, 0};
    return digit;
}

/* Two digits at a time. In between, the borrow waits in a register as 0 or -1. */
ALWAYS_INLINE void subtract_if(mp_digit *z, const mp_digit *r, const mp_digit *m,
                               mp_digit condition, size_t n)
{
    const mp_digit mask = 0 - condition;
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
