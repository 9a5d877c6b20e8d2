/* Conversion between digits and limbs, in constant time. */
#include "kernel/ifma/ifma.h"

#if IFMA_BUILT

#include "kernel/ifma/vec.h"

/* A vector of limbs is 416 bits: thirteen halves of a digit. */
#define HALVES (LANES * LIMB_BITS / 32)

/* An array of f(0), ..., f(7). */
#define EACH_LANE(f)                                                                               \
    (const uint64_t[LANES])                                                                        \
    {                                                                                              \
        f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)                                             \
    }

/* Limb i starts in this digit, at this bit; and digit i in this limb, at this bit. */
#define DIGIT_OF(i) ((i)*LIMB_BITS / 64)
#define BIT_IN_DIGIT(i) ((i)*LIMB_BITS % 64)
#define REST_OF_DIGIT(i) (64 - BIT_IN_DIGIT(i))
#define LIMB_OF(i) ((i)*64 / LIMB_BITS)
#define BIT_IN_LIMB(i) ((i)*64 % LIMB_BITS)
#define REST_OF_LIMB(i) (LIMB_BITS - BIT_IN_LIMB(i))

VEC_FUNCTION void ifma_from_digits(limb *r, size_t vectors, const mp_digit *a, size_t n)
{
    const vec first = vec_load(EACH_LANE(DIGIT_OF));
    const vec second = vec_add(first, vec_broadcast(1));
    for (size_t v = 0; v < vectors; v++) {
        const size_t start = min_size(v * HALVES, 2 * n);
        const vec digits = vec_load_halves(a, start, min_size(HALVES, 2 * n - start));
        const vec low =
            vec_shift_right(vec_permute(digits, first), vec_load(EACH_LANE(BIT_IN_DIGIT)));
        const vec high =
            vec_shift_left(vec_permute(digits, second), vec_load(EACH_LANE(REST_OF_DIGIT)));
        vec_store(r + v * LANES, vec_and(vec_or(low, high), vec_broadcast(LIMB_MASK)));
    }
}

/* A digit has parts of up to three limbs. Those past the vector land in halves that are not stored.
 */
VEC_FUNCTION void ifma_to_digits(mp_digit *r, size_t n, const limb *a, size_t vectors)
{
    const vec first = vec_load(EACH_LANE(LIMB_OF));
    const vec second = vec_add(first, vec_broadcast(1));
    const vec third = vec_add(first, vec_broadcast(2));
    const vec rest = vec_load(EACH_LANE(REST_OF_LIMB));
    for (size_t v = 0; v * HALVES < 2 * n; v++) {
        const vec limbs = v < vectors ? vec_load(a + v * LANES) : vec_zero();
        vec digits = vec_shift_right(vec_permute(limbs, first), vec_load(EACH_LANE(BIT_IN_LIMB)));
        digits = vec_or(digits, vec_shift_left(vec_permute(limbs, second), rest));
        digits = vec_or(digits, vec_shift_left(vec_permute(limbs, third),
                                               vec_add(rest, vec_broadcast(LIMB_BITS))));
        vec_store_halves(r, v * HALVES, min_size(HALVES, 2 * n - v * HALVES), digits);
    }
}

#endif
