/* The linear loops: one pass over a digit array, with one carry. */
#ifndef TMATH_KERNEL_PORTABLE_ROWS_H
#define TMATH_KERNEL_PORTABLE_ROWS_H

#include "base/digit.h"

static inline mp_digit row_add(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n)
{
    mp_digit carry = 0;
    for (size_t i = 0; i < n; i++) {
        r[i] = digit_add(a[i], b[i], &carry);
    }
    return carry;
}

static inline mp_digit row_sub(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n)
{
    mp_digit borrow = 0;
    for (size_t i = 0; i < n; i++) {
        r[i] = digit_sub(a[i], b[i], &borrow);
    }
    return borrow;
}

static inline mp_digit row_mul(mp_digit *r, const mp_digit *a, size_t n, mp_digit x)
{
    mp_digit carry = 0;
    for (size_t i = 0; i < n; i++) {
        const wide product = (wide)(digit_mul(a[i], x) + carry);
        r[i] = wide_low(product);
        carry = wide_high(product);
    }
    return carry;
}

static inline mp_digit row_addmul(mp_digit *r, const mp_digit *a, size_t n, mp_digit x)
{
    mp_digit carry = 0;
    for (size_t i = 0; i < n; i++) {
        const wide sum = (wide)(digit_mul(a[i], x) + r[i] + carry); /* at most B^2 - 1 */
        r[i] = wide_low(sum);
        carry = wide_high(sum);
    }
    return carry;
}

/* r - a*x is the complement of (the complement of r) + a*x, which needs no borrow of its own. */
static inline mp_digit row_submul(mp_digit *r, const mp_digit *a, size_t n, mp_digit x)
{
    mp_digit borrow = 0;
    for (size_t i = 0; i < n; i++) {
        const wide sum = (wide)(digit_mul(a[i], x) + (mp_digit)~r[i] + borrow);
        r[i] = (mp_digit)~wide_low(sum);
        borrow = wide_high(sum);
    }
    return borrow;
}

#endif
