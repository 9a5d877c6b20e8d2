/* Multiplication and squaring: the kernel's base case, then Karatsuba. */
#include "nat/mul.h"

#include "base/scratch.h"
#include "kernel/portable/portable.h"
#include "kernel/thresholds.h"

/* A Karatsuba level on n digits keeps 2 ceil(n/2) and recurses on ceil(n/2), which sums to less
 * than 2n + 2 per level; there are fewer than 32 levels. Slicing keeps 2 bn more. */
size_t nat_mul_work(size_t an, size_t bn)
{
    const size_t shorter = min_size(an, bn);
    if (shorter < min_size(MUL_KARATSUBA_DIGITS, SQR_KARATSUBA_DIGITS)) {
        return 0;
    }
    return 2 * min_size(max_size(an, bn) + 1, 2 * shorter) + 2 * 32;
}

/* (r, n) = |low - high| for (low, n) and (high, hn), hn <= n; returns whether low < high. */
static bool distance(mp_digit *r, const mp_digit *low, size_t n, const mp_digit *high, size_t hn)
{
    if (nat_trim(low + hn, n - hn) > 0 || nat_compare(low, hn, high, hn) != MP_LT) {
        nat_sub(r, low, n, high, hn);
        return false;
    }
    nat_sub(r, high, hn, low, hn);
    nat_zero(r + hn, n - hn);
    return true;
}

/* With a = a1 B^h + a0 and b = b1 B^h + b0, the middle term a0 b1 + a1 b0 is
 * a0 b0 + a1 b1 - (a0 - a1)(b0 - b1). Needs an >= bn > h = ceil(an/2). */
static void karatsuba(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                      mp_digit *work)
{
    const size_t h = (an + 1) / 2;
    const size_t rn = an + bn;
    const bool square = a == b && an == bn;
    mp_digit *middle = take(&work, 2 * h);

    /* The differences borrow r until the outer products need it. */
    mp_digit *a_gap = r;
    mp_digit *b_gap = square ? a_gap : r + h;
    const bool a_negative = distance(a_gap, a, h, a + h, an - h);
    const bool b_negative = square ? a_negative : distance(b_gap, b, h, b + h, bn - h);
    nat_mul(middle, a_gap, h, b_gap, h, work);
    nat_mul(r, a, h, b, h, work);
    nat_mul(r + 2 * h, a + h, an - h, b + h, bn - h, work);

    /* The carry may pass through -1, but the middle term is not negative. */
    mp_digit carry = a_negative == b_negative ? (mp_digit)-nat_sub(middle, r, 2 * h, middle, 2 * h)
                                              : nat_add(middle, r, 2 * h, middle, 2 * h);
    carry = (mp_digit)(carry + nat_add(middle, middle, 2 * h, r + 2 * h, rn - 2 * h));
    carry = (mp_digit)(carry + nat_add(r + h, r + h, 2 * h, middle, 2 * h));
    carry = nat_add_1(r + 3 * h, r + 3 * h, rn - 3 * h, carry);
    CHECK(carry == 0);
}

/* Cuts a long a into slices as long as b, so that each product is balanced. */
static void mul_by_slices(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                          mp_digit *work)
{
    mp_digit *product = take(&work, 2 * bn);
    nat_mul(r, a, bn, b, bn, work);
    for (size_t done = bn; done < an; done += bn) {
        const size_t slice = min_size(bn, an - done);
        nat_mul(product, b, bn, a + done, slice, work);
        nat_add(r + done, product, bn + slice, r + done, bn);
    }
}

void nat_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
             mp_digit *work)
{
    const bool square = a == b && an == bn;
    if (an < bn) {
        nat_mul(r, b, bn, a, an, work);
    } else if (square && an < SQR_KARATSUBA_DIGITS) {
        loops()->sqr(r, a, an);
    } else if (!square && bn < MUL_KARATSUBA_DIGITS) {
        loops()->mul(r, a, an, b, bn);
    } else if (bn > (an + 1) / 2) {
        karatsuba(r, a, an, b, bn, work);
    } else {
        mul_by_slices(r, a, an, b, bn, work);
    }
}

void nat_mul_low(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n, mp_digit *work)
{
    if (n < HALF_PRODUCT_DIGITS) {
        comba_columns(r, a, n, b, n, 0, n);
    } else {
        nat_mul(r, a, n, b, n, work);
    }
}

void nat_mul_high(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n, mp_digit *work)
{
    /* The columns below n - 2 sum to less than n B^(n-1), which is below B^n while n < B. */
    if (n > 2 && n < min_size(HALF_PRODUCT_DIGITS, (size_t)MP_DIGIT_MAX)) {
        comba_columns(r, a, n, b, n, n - 2, 2 * n);
    } else {
        nat_mul(r, a, n, b, n, work);
    }
}
