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

/* The top two digits of a divisor whose top bit is set, and floor((B^3 - 1) / those) - B. */
typedef struct {
    mp_digit high, low, reciprocal;
} wide_divisor;

/* The reciprocal of the high digit is at most 4 too large; `rest` follows (B + reciprocal) d down
 * until that is below B^3. */
static wide_divisor wide_divisor_of(mp_digit high, mp_digit low)
{
    mp_digit reciprocal = divisor_of(high).reciprocal;
    mp_digit rest = (mp_digit)(digit_mul_low(high, reciprocal) + low);
    if (rest < low) {
        const bool twice = rest >= high;
        reciprocal = (mp_digit)(reciprocal - 1 - twice);
        rest = (mp_digit)(rest - high - (twice ? high : 0));
    }
    const wide product = digit_mul(reciprocal, low);
    rest = (mp_digit)(rest + wide_high(product));
    if (rest < wide_high(product)) {
        const bool twice = wide_join(rest, wide_low(product)) >= wide_join(high, low);
        reciprocal = (mp_digit)(reciprocal - 1 - twice);
    }
    return (wide_divisor){high, low, reciprocal};
}

/* Divides *top * B + next by d, for *top < d; leaves the remainder in *top. */
static inline mp_digit divide_3_by_2(wide *top, mp_digit next, wide_divisor d)
{
    const wide whole = wide_join(d.high, d.low);
    const wide estimate = (wide)(digit_mul(wide_high(*top), d.reciprocal) + *top);
    mp_digit q = wide_high(estimate);
    const mp_digit middle = (mp_digit)(wide_low(*top) - digit_mul_low(q, d.high));
    wide r = (wide)(wide_join(middle, next) - whole - digit_mul(q, d.low));
    const mp_digit too_large = digit_mask(wide_high(r) >= wide_low(estimate));
    q = (mp_digit)(q + 1 + too_large);
    r = (wide)(r + wide_join(d.high & too_large, d.low & too_large));
    if (RARELY(r >= whole)) {
        q++;
        r = (wide)(r - whole);
    }
    *top = r;
    return q;
}

/* Divides (u, qn + n) by (v, n), whose top bit is set, leaving the remainder in (u, n).
 * Needs n >= 2, and u's top n digits below v. The remainder's top two digits stay in `top`. They
 * give each quotient digit or, with a chance near 2/B, one more. */
static void long_division(mp_digit *q, size_t qn, mp_digit *u, const mp_digit *v, size_t n)
{
    const word_loops *word = loops();
    const wide_divisor d = wide_divisor_of(v[n - 1], v[n - 2]);
    const wide whole = wide_join(d.high, d.low);
    wide top = wide_join(u[qn + n - 1], u[qn + n - 2]);
    for (size_t j = qn; j-- > 0;) {
        mp_digit digit = MP_DIGIT_MAX;
        if (RARELY(top == whole)) {
            /* The three digits would give B, and then B - 1 is exact. */
            u[j + n - 1] = wide_low(top);
            word->submul_1(u + j, v, n, digit);
            top = wide_join(u[j + n - 1], u[j + n - 2]);
        } else {
            digit = divide_3_by_2(&top, u[j + n - 2], d);
            const mp_digit borrow = n == 2 ? 0 : word->submul_1(u + j, v, n - 2, digit);
            const bool too_large = top < borrow;
            top = (wide)(top - borrow);
            if (RARELY(too_large)) {
                digit--;
                top = (wide)(top + whole + word->add(u + j, u + j, v, n - 2));
            }
        }
        if (q != NULL) {
            q[j] = digit;
        }
    }
    u[n - 1] = wide_high(top);
    u[n - 2] = wide_low(top);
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
    u[an] = nat_shift_left(u, a, an, shift);
    const mp_digit *v = b;
    if (shift != 0 || q == b) {
        nat_shift_left(work, b, bn, shift);
        v = work;
    }
    /* The top quotient digit is often 0, and then costs no row. */
    size_t qn = an - bn + 1;
    if (u[an] == 0 && u[an - 1] < v[bn - 1]) {
        qn--;
        if (q != NULL) {
            q[qn] = 0;
        }
    }
    long_division(q, qn, u, v, bn);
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
