/* The running sum of one column of a product (Comba, 1990). Carries collect in a counter and
 * move on once per column, not once per product. */
#ifndef TMATH_KERNEL_PORTABLE_COLUMN_H
#define TMATH_KERNEL_PORTABLE_COLUMN_H

#include "base/digit.h"

/* The sum is low + overflows * B^2. Each term overflows at most once. */
typedef struct {
    wide low;
    size_t overflows;
} column;

ALWAYS_INLINE void column_add(column *sum, wide term)
{
#if defined(__clang__) /* which does not see a carry flag in the comparison */
    sum->overflows += __builtin_add_overflow(sum->low, term, &sum->low);
#elif !defined(__OPTIMIZE__) /* gcc -O0 compares with a branch */
    const wide before = sum->low;
    sum->low = (wide)(before + term);
    sum->overflows +=
        (size_t)((wide)((before & term) | ((before | term) & ~sum->low)) >> (2 * DIGIT_BITS - 1));
#else
    sum->low = (wide)(sum->low + term);
    sum->overflows += sum->low < term;
#endif
}

ALWAYS_INLINE void column_add_product(column *sum, mp_digit x, mp_digit y)
{
    column_add(sum, digit_mul(x, y));
}

ALWAYS_INLINE mp_digit column_low(const column *sum)
{
    return wide_low(sum->low);
}

ALWAYS_INLINE void column_merge(column *sum, column other)
{
    column_add(sum, other.low);
    sum->overflows += other.overflows;
}

/* Returns the column's digit, and leaves its carry as the start of the next column. */
ALWAYS_INLINE mp_digit column_next(column *sum)
{
    const mp_digit digit = wide_low(sum->low);
    sum->low = wide_join((mp_digit)sum->overflows, wide_high(sum->low));
    sum->overflows = (size_t)((uint64_t)sum->overflows >> (DIGIT_BITS - 1) >> 1);
    return digit;
}

/* (z, n) = r - m if `condition` is 1, and r if it is 0, for a constant n. */
ALWAYS_INLINE void subtract_if(mp_digit *z, const mp_digit *r, const mp_digit *m,
                               mp_digit condition, size_t n)
{
    const mp_digit mask = digit_mask(condition);
    bool borrow = false;
    UNROLL
    for (size_t i = 0; i < n; i++) {
        z[i] = digit_sub(r[i], m[i] & mask, &borrow);
    }
}

#endif
