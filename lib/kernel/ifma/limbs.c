/* Scalar work on limbs: conversion from and to digits, and the rare carry pass. */
#include "kernel/ifma/ifma.h"

#if IFMA_BUILT

/* Regroups `count` words of `from_bits` bits into `r_count` words of `to_bits` bits. */
ALWAYS_INLINE void regroup(uint64_t *r, size_t r_count, unsigned to_bits, const uint64_t *a,
                           size_t count, unsigned from_bits)
{
    wide pending = 0;
    unsigned pending_bits = 0;
    for (size_t i = 0, next = 0; i < r_count; i++) {
        for (; pending_bits < to_bits; pending_bits += from_bits) {
            pending |= (wide)(next < count ? a[next++] : 0) << pending_bits % 64;
        }
        r[i] = wide_low(pending) & UINT64_MAX >> (64 - to_bits);
        pending >>= to_bits;
        pending_bits -= to_bits;
    }
}

void ifma_from_digits(limb *r, size_t vectors, const mp_digit *a, size_t n)
{
    regroup(r, vectors * LANES, LIMB_BITS, a, n, DIGIT_BITS);
}

void ifma_to_digits(mp_digit *r, size_t n, const limb *a, size_t vectors)
{
    regroup(r, n, DIGIT_BITS, a, vectors * LANES, LIMB_BITS);
}

limb ifma_carry_slowly(limb *x, size_t count)
{
    limb carry = 0;
    for (size_t i = 0; i < count; i++) {
        const limb sum = x[i] + carry;
        x[i] = sum & LIMB_MASK;
        carry = sum >> LIMB_BITS;
    }
    return carry;
}

#endif
