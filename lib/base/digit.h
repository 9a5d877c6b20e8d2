/* Arithmetic on single digits. Comments throughout the library write B for 2^DIGIT_BITS. */
#ifndef TMATH_BASE_DIGIT_H
#define TMATH_BASE_DIGIT_H

#include "base/compiler.h"

#include <stdbool.h>

#define DIGIT_BITS MP_DIGIT_BIT
#define HALF_BITS (DIGIT_BITS / 2)

/* Two digits: room for x*y + z + w. */
#if DIGIT_BITS == 64
__extension__ typedef unsigned __int128 wide;
#elif DIGIT_BITS == 32
typedef uint64_t wide;
#elif DIGIT_BITS == 16
typedef uint32_t wide;
#else
typedef uint16_t wide;
#endif

static inline mp_digit wide_low(wide x)
{
    return (mp_digit)x;
}

static inline mp_digit wide_high(wide x)
{
    return (mp_digit)(x >> DIGIT_BITS);
}

static inline wide wide_join(mp_digit high, mp_digit low)
{
    return (wide)((wide)high << DIGIT_BITS | low);
}

static inline wide digit_mul(mp_digit x, mp_digit y)
{
    return (wide)((wide)x * y);
}

/* x*y mod B. The factor 1U keeps narrow digits from being promoted to a signed int. */
static inline mp_digit digit_mul_low(mp_digit x, mp_digit y)
{
    return (mp_digit)(1U * x * y);
}

/* The high word of x*y, at any digit width. */
static inline uint64_t mul_high64(uint64_t x, uint64_t y)
{
#if defined(__SIZEOF_INT128__)
    return (uint64_t)(__extension__(unsigned __int128) x * y >> 64);
#else
    const uint64_t first = (x >> 32) * (uint32_t)y + ((uint64_t)(uint32_t)x * (uint32_t)y >> 32);
    const uint64_t second = (uint32_t)x * (y >> 32) + (uint32_t)first;
    return (x >> 32) * (y >> 32) + (first >> 32) + (second >> 32);
#endif
}

/* The functions from here to digit_zero_mask serve secrets. They hold no comparison, as a compiler
 * is free to make a branch of any. */

static inline mp_digit digit_top_bit(mp_digit x)
{
    return (mp_digit)(x >> (DIGIT_BITS - 1));
}

/* x + y + *carry, leaving the new carry. The top place carries if both its bits are set, or if one
 * is and the sum's is not. */
static inline mp_digit digit_add(mp_digit x, mp_digit y, mp_digit *carry)
{
    const mp_digit sum = (mp_digit)(x + y + *carry);
    *carry = digit_top_bit((mp_digit)((x & y) | ((x | y) & ~sum)));
    return sum;
}

/* x - y - *borrow, leaving the new borrow. Where the top bits of x and y differ, that is y's. Where
 * they agree, it is the borrow from below, which the difference shows. */
static inline mp_digit digit_sub(mp_digit x, mp_digit y, mp_digit *borrow)
{
    const mp_digit difference = (mp_digit)(x - y - *borrow);
    *borrow = digit_top_bit((mp_digit)(difference ^ ((difference ^ y) & (x ^ y))));
    return difference;
}

/* Returns x, and hides its value from the optimiser. */
static inline mp_digit digit_barrier(mp_digit x)
{
#if defined(__GNUC__)
    __asm__("" : "+r"(x));
    return x;
#else
    const volatile mp_digit stored = x;
    return stored;
#endif
}

/* All ones for the bit 1, and 0 for 0. An optimiser that saw only two values here could choose
 * between them by a branch. */
static inline mp_digit digit_mask(mp_digit bit)
{
    return digit_barrier((mp_digit)(0 - bit));
}

/* All ones if x is 0, else 0. Only for 0 is the top bit set in both x - 1 and the complement. */
static inline mp_digit digit_zero_mask(mp_digit x)
{
    return digit_mask(digit_top_bit(digit_barrier((mp_digit)(~x & (x - 1U)))));
}

/* 1/x mod B for an odd x. 3x xor 2 is right in 5 bits, and each Newton step doubles that. */
static inline mp_digit digit_inverse(mp_digit x)
{
    mp_digit inverse = (mp_digit)((3U * x) ^ 2U);
    for (unsigned bits = 5; bits < DIGIT_BITS; bits *= 2) {
        inverse = digit_mul_low(inverse, (mp_digit)(2U - digit_mul_low(x, inverse)));
    }
    return inverse;
}

/* The number of bits that x needs; 0 for 0. */
static inline unsigned bit_length(uint64_t x)
{
#if defined(__GNUC__)
    return x == 0 ? 0 : 64 - (unsigned)__builtin_clzll(x);
#else
    unsigned length = 0;
    for (; x != 0; x >>= 1) {
        length++;
    }
    return length;
#endif
}

/* The zeros below the lowest one bit of x, which must not be 0. */
static inline unsigned trailing_zeros(uint64_t x)
{
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(x);
#else
    return bit_length(x & (0 - x)) - 1;
#endif
}

/* The one bits of x, summed in pairs, then nibbles, then bytes. */
static inline unsigned count_ones(uint64_t x)
{
    x -= x >> 1 & 0x5555555555555555U;
    x = (x & 0x3333333333333333U) + (x >> 2 & 0x3333333333333333U);
    x = (x + (x >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (unsigned)(x * 0x0101010101010101U >> 56);
}

static inline size_t min_size(size_t x, size_t y)
{
    return x < y ? x : y;
}

static inline size_t max_size(size_t x, size_t y)
{
    return x > y ? x : y;
}

static inline size_t ceil_div(size_t x, size_t y)
{
    CHECK(y > 0);
    return (x + y - 1) / y;
}

static inline size_t digits_for_bits(size_t bits)
{
    return ceil_div(bits, DIGIT_BITS);
}

#endif
