/* Eight independent Montgomery products in radix 2^52, one in each lane.
 *
 * Eight numbers of d limbs are d vectors: limb i of number l is word 8i + l. Each lane has its own
 * odd modulus N, with R = 2^(52d) >= 4N, and its values stay below 2N. */
#ifndef TMATH_KERNEL_IFMA_LANES_H
#define TMATH_KERNEL_IFMA_LANES_H

#include "kernel/ifma/ifma.h"

#if IFMA_BUILT

#define ifma_lanes_for PRIVATE(ifma_lanes_for)
#define ifma_lanes_select PRIVATE(ifma_lanes_select)

typedef struct ifma_lanes {
    size_t limbs; /* d */
    /* r = a*b/R mod N. `moduli` is the eight N, then a vector of their -1/N mod 2^52. r may be a
     * or b. */
    void (*mul)(limb *r, const limb *a, const limb *b, const limb *moduli);
} ifma_lanes;

/* The smallest product for moduli of `bits` bits, or NULL if they are too long. */
const ifma_lanes *ifma_lanes_for(size_t bits);

/* Lane l of r = lane l of entry index[l] of a table. */
void ifma_lanes_select(limb *r, const limb *table, const size_t *index, size_t d);

#endif
#endif
