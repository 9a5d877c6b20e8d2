/* Long division: Knuth's Algorithm D, with each quotient digit from a precomputed reciprocal
 * (Moller and Granlund, "Improved division by invariant integers", 2011). */
#include "nat/div.h"

#include "base/scratch.h"
#include "kernel/kernel.h"

/* A digit with its top bit set, and floor((B^2 - 1) / digit) - B. */
typedef struct {
    mp_digit digit, reciprocal;
} divisor;

static divisor divisor_of(mp_digit digit)
{
    return (divisor){digit, (mp_digit)(wide_join((mp_digit)~digit, MP_DIGIT_MAX) / digit)};
}

/* Divides *high * B + low by d, for *high < d; leaves the remainder in *high. */
static inline mp_digit divide_2_by_1(mp_digit *high, mp_digit low, divisor d)
{
    const wide estimate = (wide)(digit_mul(*high, d.reciprocal) + wide_join(*high, low));
    mp_digit q = (mp_digit)(wide_high(estimate) + 1);
    mp_digit r = (mp_digit)(low - digit_mul_low(q, d.digit));
    /* One too large about half the time, so this correction takes a mask and not a branch. */
    const mp_digit too_large = (mp_digit)(0 - (mp_digit)(r > wide_low(estimate)));
    q = (mp_digit)(q + too_large);
    r = (mp_digit)(r + (d.digit & too_large));
    if (RARELY(r >= d.digit)) {
        q++;
        r = (mp_digit)(r - d.digit);
    }
    *high = r;
    return q;
}

mp_digit nat_div_1(mp_digit *q, const mp_digit *a, size_t n, mp_digit d)
{
    /* Both sides are scaled so that the divisor's top bit is set. The remainder stays a multiple
     * of the scale, which leaves room for the bits that the next digit pushes up. */
    CHECK(d != 0);
    const unsigned shift = DIGIT_BITS - bit_length(d);
    const divisor scaled = divisor_of((mp_digit)(d << shift));
    mp_digit remainder = 0;
    while (n-- > 0) {
        const wide next = (wide)((wide)a[n] << shift);
        remainder |= wide_high(next);
        const mp_digit digit = divide_2_by_1(&remainder, wide_low(next), scaled);
        if (q != NULL) {
            q[n] = digit;
        }
    }
    return (mp_digit)(remainder >> shift);
}

/* The quotient of u[0..3) by the divisor's top two digits, at most B - 1. That is the true
 * quotient digit or, with a chance near 2/B, one more. */
static mp_digit estimate_quotient(const mp_digit *u, divisor top, mp_digit second)
{
    mp_digit q = MP_DIGIT_MAX;
    mp_digit remainder = u[2];
    bool remainder_fits = true;
    if (RARELY(u[2] == top.digit)) {
        remainder = (mp_digit)(u[1] + top.digit);
        remainder_fits = remainder >= top.digit;
    } else {
        q = divide_2_by_1(&remainder, u[1], top);
    }
    while (remainder_fits && digit_mul(q, second) > wide_join(remainder, u[0])) {
        q--;
        remainder = (mp_digit)(remainder + top.digit);
        remainder_fits = remainder >= top.digit;
    }
    return q;
}

/* Divides (u, qn + n) by (v, n), whose top bit is set, leaving the remainder in (u, n).
 * Needs n >= 2, and u's top n digits below v. */
static void long_division(mp_digit *q, size_t qn, mp_digit *u, const mp_digit *v, size_t n)
{
    const word_loops *word = loops();
    const divisor top = divisor_of(v[n - 1]);
    for (size_t j = qn; j-- > 0;) {
        mp_digit digit = estimate_quotient(u + j + n - 2, top, v[n - 2]);
        if (RARELY(word->submul_1(u + j, v, n, digit) > u[j + n])) {
            digit--;
            word->add(u + j, u + j, v, n);
        }
        if (q != NULL) {
            q[j] = digit;
        }
    }
}

size_t nat_div_work(size_t an, size_t bn)
{
    return an + 1 + bn;
}

void nat_div(mp_digit *q, mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
             mp_digit *work)
{
    CHECK(an >= bn && bn > 0 && b[bn - 1] != 0);
    if (bn == 1) {
        const mp_digit remainder = nat_div_1(q, a, an, b[0]);
        if (r != NULL) {
            r[0] = remainder;
        }
        return;
    }
    const unsigned shift = DIGIT_BITS - bit_length(b[bn - 1]);
    mp_digit *u = take(&work, an + 1);
    mp_digit *v = take(&work, bn);
    u[an] = nat_shift_left(u, a, an, shift);
    nat_shift_left(v, b, bn, shift);
    long_division(q, an - bn + 1, u, v, bn);
    if (r != NULL) {
        nat_shift_right(r, u, bn, shift);
    }
}

void nat_mod(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *m, size_t n, mp_digit *work)
{
    an = nat_trim(a, an);
    if (nat_compare(a, an, m, n) == MP_LT) {
        nat_extend(r, n, a, an);
    } else {
        nat_div(NULL, r, a, an, m, n, work);
    }
}
