#include "nat/logarithm.h"

/* ln 2, as a fraction. */
#define LN_2 UINT64_C(0xb17217f7d1cf79ab)

/* 1/d as a fraction, for 2 <= d < 3 in units of 2^-62. A division gives 30 bits, and Newton's step,
 * which never overshoots, doubles them. */
static uint64_t fraction_inverse(uint64_t d)
{
    const uint64_t guess = UINT64_MAX / ((d >> 32) + 1) << 30;
    const uint64_t missing = ~(mul_high64(d, guess) << 2 | 3);
    return guess + mul_high64(guess, missing);
}

logarithm nat_log2(const mp_digit *a, size_t n)
{
    /* a = x 2^(bits-1) with 1 <= x < 2, which is cut to units of 2^-62. */
    const uint64_t one = (uint64_t)1 << 62;
    const size_t bits = nat_bits(a, n);
    CHECK(bits > 0);
    const unsigned kept = (unsigned)min_size(bits, 63);
    const uint64_t x = nat_bit_field(a, n, bits - kept, kept) << (63 - kept);

    /* ln x = 2z (1 + z^2/3 + z^4/5 + ...) for z = (x-1)/(x+1) < 1/3; and 3^-37/37 < 2^-63. Two
     * terms a turn halve the chain. The series counts in 2^-63. */
    const uint64_t z = mul_high64((x - one) << 2, fraction_inverse(x + one));
    const uint64_t z2 = mul_high64(z, z), z4 = mul_high64(z2, z2);
    uint64_t series = 0;
    UNROLL
    for (int odd = 33; odd > 0; odd -= 4) {
        series = mul_high64(series, z4) +
                 (2 * one / (unsigned)odd + mul_high64(z2, 2 * one / (unsigned)(odd + 2)));
    }
    const uint64_t ln_x = mul_high64(z, series) << 2;
    return (logarithm){bits - 1, mul_high64(ln_x, LOG2_E) << 1};
}

/* e x in units of 2^-32, for e x < 2^32. */
static uint64_t fine_multiple(logarithm x, uint64_t e)
{
    return (x.whole * e << 32) + mul_high64(x.fraction, e << 32);
}

/* That is short by less than this: e times the logarithm's own error, and a rounding. */
static uint64_t fine_shortfall(uint64_t e)
{
    return (e >> 24) + 2;
}

size_t nat_log_estimate(const mp_digit *a, size_t n, const mp_digit *base, size_t base_n,
                        bool *certain)
{
    const logarithm step = nat_log2(base, base_n);
    const uint64_t low = fine_multiple(nat_log2(a, n), 1), high = low + fine_shortfall(1);
    /* The quotient is at most 2^30, and too large by about a part in 2^31 at most. */
    const uint64_t e = high / fine_multiple(step, 1);
    const uint64_t power = fine_multiple(step, e);
    const bool too_large = power >= high;
    *certain = too_large || e == 0 || power + fine_shortfall(e) <= low;
    return (size_t)e - too_large;
}

/* e^z with z < ln 2, and so z^18/18! < 2^-62. Two terms a turn. */
uint64_t two_to_fraction(uint64_t y)
{
    const uint64_t one = (uint64_t)1 << 62;
    const uint64_t z = mul_high64(y, LN_2), z2 = mul_high64(z, z);
    uint64_t series = 0;
    UNROLL
    for (int i = 17; i > 0; i -= 2) {
        series = (one + mul_high64(z, one / (unsigned)i)) +
                 mul_high64(series, z2 / (unsigned)(i * (i + 1)));
    }
    return series;
}
