/* The steps that need a form of their own to run in constant time. */
#include "kernel/ifma/ifma.h"

#if IFMA_BUILT

#include "kernel/ifma/vec.h"

/* A word above the mask starts a carry, and one equal to it passes a carry on. That is how the bits
 * of a binary sum behave, so one scalar addition of lane masks finds where carries arrive. */
VEC_FUNCTION limb ifma_ripple(limb *x, size_t vectors)
{
    const vec mask = vec_broadcast(LIMB_MASK);
    unsigned carry = 0;
    for (limb *p = x; p < x + vectors * LANES; p += LANES) {
        const vec words = vec_load(p);
        const unsigned starting = vec_above(words, mask);
        const unsigned passing = vec_above(words, vec_broadcast(LIMB_MASK - 1)) ^ starting;
        const unsigned sum = 2 * starting + carry + passing;
        const vec arriving = vec_keep((lane_mask)(sum ^ passing), vec_broadcast(1));
        vec_store(p, vec_and(vec_add(words, arriving), mask));
        carry = sum >> LANES;
    }
    return carry;
}

VEC_FUNCTION void ifma_select(limb *r, const limb *table, size_t entries, size_t index,
                              size_t vectors)
{
    for (size_t v = 0; v < vectors; v++) {
        vec chosen = vec_zero();
        for (size_t i = 0; i < entries; i++) {
            /* Not a masked load, which the processor may skip. */
            const vec entry = vec_load(table + (i * vectors + v) * LANES);
            chosen = vec_or(chosen, vec_and(entry, vec_broadcast(digit_zero_mask(i ^ index))));
        }
        vec_store(r + v * LANES, chosen);
    }
}

#endif
