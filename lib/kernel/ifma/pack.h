/* What transform.h asks of a kernel, with eight residues to a pack. portable/pack.h documents it.
 */
#ifndef TMATH_KERNEL_IFMA_PACK_H
#define TMATH_KERNEL_IFMA_PACK_H

#include "kernel/ifma/vec.h"
#include "kernel/kernel.h"

#define PACK_LANES LANES
#define PACK_FUNCTION VEC_FUNCTION
#define PACK_INLINE VEC_INLINE

#define pack_broadcast vec_broadcast
#define pack_load vec_load
#define pack_store vec_store
#define pack_add vec_add
#define pack_sub vec_sub

typedef vec pack;

typedef struct {
    pack p, twice, inverse;
} field;

typedef struct {
    pack w, quotient;
} factor;

PACK_INLINE field field_of(prime p)
{
    return (field){vec_broadcast(p.p), vec_broadcast(2 * p.p), vec_broadcast(p.inverse)};
}

PACK_INLINE factor factor_of(pack w, field f)
{
    return (factor){w, vec_add_low(vec_zero(), w, f.inverse)};
}

PACK_INLINE pack pack_mul(pack x, factor w, field f)
{
    const vec q = vec_add_low(vec_zero(), x, w.quotient);
    return vec_sub(vec_add_high(f.p, x, w.w), vec_add_high(vec_zero(), q, f.p));
}

PACK_INLINE pack pack_reduce(pack x, pack bound)
{
    return vec_min(x, vec_sub(x, bound));
}

PACK_INLINE pack pack_low_bits(pack x, unsigned bits)
{
    return vec_and(x, vec_broadcast(((uint64_t)1 << bits) - 1));
}

PACK_INLINE pack pack_high_bits(pack x, unsigned bits)
{
    return vec_shift_right(x, vec_broadcast(bits));
}

/* Lane i is lane i / times of x, for times = 1, 2 or 4. */
PACK_INLINE pack pack_stretch(pack x, unsigned times)
{
    static const uint64_t from[3][LANES] = {
        {0, 1, 2, 3, 4, 5, 6, 7}, {0, 0, 1, 1, 2, 2, 3, 3}, {0, 0, 0, 0, 1, 1, 1, 1}};
    return vec_permute(x, vec_load(from[times / 2]));
}

/* In runs of 1, 2 or 4 lanes, swaps the odd runs of x with the even runs of y. */
PACK_INLINE void pack_trade(pack *x, pack *y, unsigned run)
{
    static const uint64_t even_runs[3][LANES] = {
        {0, 8, 2, 10, 4, 12, 6, 14}, {0, 1, 8, 9, 4, 5, 12, 13}, {0, 1, 2, 3, 8, 9, 10, 11}};
    const vec even = vec_load(even_runs[run / 2]);
    const vec first = vec_permute_two(*x, *y, even);
    *y = vec_permute_two(*x, *y, vec_add(even, vec_broadcast(run)));
    *x = first;
}

#endif
