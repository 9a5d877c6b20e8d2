/* One quotient digit from a precomputed reciprocal (Moller and Granlund, "Improved division by
 * invariant integers", 2011). */
#ifndef TMATH_NAT_RECIPROCAL_H
#define TMATH_NAT_RECIPROCAL_H

#include "base/digit.h"

/* A digit with its top bit set, and floor((B^2 - 1) / digit) - B. */
typedef struct {
    mp_digit digit, reciprocal;
} divisor;

static inline divisor divisor_of(mp_digit digit)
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

/* Any digit but 0, scaled until its top bit is set. */
typedef struct WHOLE_REGISTERS {
    divisor scaled;
    unsigned shift;
} scaled_divisor;

static inline scaled_divisor scaled_divisor_of(mp_digit d)
{
    CHECK(d != 0);
    const unsigned shift = DIGIT_BITS - bit_length(d);
    return (scaled_divisor){divisor_of((mp_digit)(d << shift)), shift};
}

/* The next digit of a quotient. The remainder is kept scaled like the divisor, which leaves room
 * for the bits that the next digit pushes up. */
static inline mp_digit divide_next(mp_digit *remainder, mp_digit next, scaled_divisor d)
{
    *remainder |= (mp_digit)(next >> 1 >> (DIGIT_BITS - 1 - d.shift));
    return divide_2_by_1(remainder, (mp_digit)(next << d.shift), d.scaled);
}

/* The top two digits of a divisor whose top bit is set, and floor((B^3 - 1) / those) - B. */
typedef struct WHOLE_REGISTERS {
    mp_digit high, low, reciprocal;
} wide_divisor;

/* The reciprocal of the high digit is at most 4 too large; `rest` follows (B + reciprocal) d down
 * until that is below B^3. */
static inline wide_divisor wide_divisor_of(mp_digit high, mp_digit low)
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

#endif
