/* What transform.h asks of a kernel, with one residue to a pack. */
#ifndef TMATH_KERNEL_PORTABLE_PACK_H
#define TMATH_KERNEL_PORTABLE_PACK_H

#include "kernel/kernel.h"

#define PACK_LANES 1
#define PACK_FUNCTION
#define PACK_INLINE ALWAYS_INLINE

typedef uint64_t pack;

/* p, 2p and 1/p mod R. */
typedef struct {
    pack p, twice, inverse;
} field;

/* A multiplier w < p, and w/p mod R. Here both are moved to the top of a word, so that the high
 * word of a product is its quotient by R. */
typedef struct {
    pack w, quotient;
} factor;

PACK_INLINE field field_of(prime p)
{
    return (field){p.p, 2 * p.p, p.inverse};
}

PACK_INLINE factor factor_of(pack w, field f)
{
    return (factor){w << (64 - RESIDUE_BITS), w * f.inverse << (64 - RESIDUE_BITS)};
}

/* x*w/R mod p, in [0, 2p), for x < R. q*p has the same low half as x*w. */
PACK_INLINE pack pack_mul(pack x, factor w, field f)
{
    return f.p + mul_high64(x, w.w) - mul_high64(x * w.quotient, f.p);
}

/* x - bound, unless that is negative. */
PACK_INLINE pack pack_reduce(pack x, pack bound)
{
    return x - bound < x ? x - bound : x;
}

PACK_INLINE pack pack_broadcast(uint64_t x)
{
    return x;
}

PACK_INLINE pack pack_load(const uint64_t *p)
{
    return *p;
}

PACK_INLINE void pack_store(uint64_t *p, pack x)
{
    *p = x;
}

PACK_INLINE pack pack_add(pack x, pack y)
{
    return x + y;
}

PACK_INLINE pack pack_sub(pack x, pack y)
{
    return x - y;
}

PACK_INLINE pack pack_low_bits(pack x, unsigned bits)
{
    return x & (((pack)1 << bits) - 1);
}

PACK_INLINE pack pack_high_bits(pack x, unsigned bits)
{
    return x >> bits;
}

#endif
