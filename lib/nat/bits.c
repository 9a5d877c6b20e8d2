/* Shifts and bit fields. */
#include "nat/nat.h"

mp_digit nat_shift_left(mp_digit *r, const mp_digit *a, size_t n, unsigned shift)
{
    if (shift == 0) {
        nat_copy(r, a, n);
        return 0;
    }
    CHECK(n > 0);
    /* A product by 2^shift has both parts of a digit, and is faster than two shifts by a variable.
     */
    const mp_digit factor = (mp_digit)((mp_digit)1 << shift);
    const wide top = digit_mul(a[n - 1], factor);
    mp_digit low = wide_low(top);
    for (size_t i = n - 1; i > 0; i--) {
        const wide next = digit_mul(a[i - 1], factor);
        r[i] = low | wide_high(next);
        low = wide_low(next);
    }
    r[0] = low;
    return wide_high(top);
}

void nat_shift_right(mp_digit *r, const mp_digit *a, size_t n, unsigned shift)
{
    if (shift == 0) {
        nat_copy(r, a, n);
        return;
    }
    CHECK(n > 0);
    const unsigned back = DIGIT_BITS - shift;
    for (size_t i = 0; i + 1 < n; i++) {
        r[i] = (mp_digit)(a[i] >> shift | a[i + 1] << back);
    }
    r[n - 1] = (mp_digit)(a[n - 1] >> shift);
}

size_t nat_trailing_zeros(const mp_digit *a)
{
    size_t i = 0;
    while (a[i] == 0) {
        i++;
    }
    return i * DIGIT_BITS + trailing_zeros(a[i]);
}

uint64_t nat_bit_field(const mp_digit *a, size_t n, size_t position, unsigned width)
{
    CHECK(width >= 1 && width <= 64);
    uint64_t field = 0;
    unsigned skip = (unsigned)(position % DIGIT_BITS);
    unsigned filled = 0;
    for (size_t i = position / DIGIT_BITS; i < n && filled < width; i++) {
        field |= (uint64_t)(a[i] >> skip) << filled;
        filled += DIGIT_BITS - skip;
        skip = 0;
    }
    return field & UINT64_MAX >> (64 - width);
}

size_t nat_from_u64(mp_digit *r, uint64_t x)
{
    for (size_t i = 0; i < U64_DIGITS; i++) {
        r[i] = (mp_digit)(x >> i * DIGIT_BITS);
    }
    return nat_trim(r, U64_DIGITS);
}
