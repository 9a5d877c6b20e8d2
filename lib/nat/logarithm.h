/* Binary logarithms in fixed point, which size powers and start roots. Floating point would make
 * them depend on the compiler's flags and on the caller's precision and rounding mode.
 *
 * A "fraction" counts in 2^-64. Every step rounds down, so every result is a lower bound.
 * Operands are trimmed and not 0. */
#ifndef TMATH_NAT_LOGARITHM_H
#define TMATH_NAT_LOGARITHM_H

#include "nat/nat.h"

#define nat_log2 PRIVATE(nat_log2)
#define nat_log_estimate PRIVATE(nat_log_estimate)
#define two_to_fraction PRIVATE(two_to_fraction)

/* log2(e), in units of 2^-63. */
#define LOG2_E UINT64_C(0xb8aa3b295c17f0bb)

typedef struct {
    uint64_t whole, fraction;
} logarithm;

/* log2(a), short by less than 2^-56. */
logarithm nat_log2(const mp_digit *a, size_t n);

/* The whole part of e x, or 1 less if that is barely reached. Needs e <= 2^31. */
static inline uint64_t logarithm_times(logarithm x, uint64_t e)
{
    return x.whole * e + mul_high64(x.fraction, e);
}

/* The largest e with base^e <= a, for base >= 2. If a is very near a power of the base, *certain is
 * false, and the answer may be 1 too large. */
size_t nat_log_estimate(const mp_digit *a, size_t n, const mp_digit *base, size_t base_n,
                        bool *certain);

/* 2^y in units of 2^-62, short by less than 2^-57. */
uint64_t two_to_fraction(uint64_t y);

#endif
