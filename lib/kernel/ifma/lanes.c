#include "kernel/ifma/lanes.h"

#if IFMA_BUILT

#include "kernel/ifma/vec.h"

/* Row by row, t = (t + a*b[i] + q*N) / 2^52. Carries wait until the end: a row adds 4 terms below
 * 2^52 to a word, so 1023 rows cannot overflow it. */
VEC_FUNCTION void ifma_lanes_mul(limb *r, const limb *a, const limb *b, const limb *moduli,
                                 size_t d, limb *work)
{
    const size_t size = d * LANES;
    const vec inverse = vec_load(moduli + size);
    limb *t = work;
    for (size_t j = 0; j < size; j += LANES) {
        vec_store(t + j, vec_zero());
    }
    for (size_t i = 0; i < size; i += LANES) {
        const vec factor = vec_load(b + i);
        vec x = vec_load(a);
        vec n = vec_load(moduli);
        const vec lowest = vec_add_low(vec_load(t), x, factor);
        const vec q = vec_add_low(vec_zero(), lowest, inverse);

        /* What the column below passes up: first the carry from the limb that q clears. */
        vec high = vec_add_high(vec_overflow(vec_add_low(lowest, n, q)), x, factor);
        high = vec_add_high(high, n, q);
        for (size_t j = LANES; j < size; j += LANES) {
            x = vec_load(a + j);
            n = vec_load(moduli + j);
            const vec low = vec_add_low(vec_add_low(vec_load(t + j), x, factor), n, q);
            vec_store(t + j - LANES, vec_add(low, high));
            high = vec_add_high(vec_add_high(vec_zero(), x, factor), n, q);
        }
        vec_store(t + size - LANES, high);
    }
    vec carry = vec_zero();
    for (size_t j = 0; j < size; j += LANES) {
        const vec sum = vec_add(vec_load(t + j), carry);
        vec_store(r + j, vec_and(sum, vec_broadcast(LIMB_MASK)));
        carry = vec_overflow(sum);
    }
    CHECK(vec_above(carry, vec_zero()) == 0);
}

VEC_FUNCTION void ifma_lanes_select(limb *r, const limb *table, const size_t *index, size_t d)
{
    const limb *entry[LANES];
    for (unsigned l = 0; l < LANES; l++) {
        entry[l] = table + index[l] * d * LANES;
    }
    for (size_t j = 0; j < d * LANES; j += LANES) {
        vec chosen = vec_zero();
        UNROLL
        for (unsigned l = 0; l < LANES; l++) {
            chosen = vec_or(chosen, vec_keep((lane_mask)(1U << l), vec_load(entry[l] + j)));
        }
        vec_store(r + j, chosen);
    }
}

#endif
