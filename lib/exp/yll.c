/* The simultaneous sliding window (Yen, Laih and Lenstra, 1994). One window slides over all the
 * exponents. It starts and ends where some exponent has a one, so the table needs only the entries
 * in which some power is odd. */
#include "exp/joint.h"

/* After a window come 1/(2^n - 1) positions, on average, that are 0 in all n exponents. */
static uint64_t yll_products_per_bit(size_t exponents, unsigned width)
{
    const uint64_t patterns = ((uint64_t)1 << exponents) - 1;
    return patterns * UNIT_COUNT / (width * patterns + 1);
}

static estimate yll_expect(const job *j, unsigned width)
{
    const uint64_t n = j->n;
    const uint64_t below_first = j->longest - min_size(j->longest, width);
    const uint64_t odd_entries = ((uint64_t)1 << n * width) - ((uint64_t)1 << n * (width - 1));
    const uint64_t per_bit = joint_mean_rate(j, width, yll_products_per_bit);
    /* The last window is cut short by (w-1)/2 bits on average. */
    const uint64_t windows = (2 * below_first + width - 1) * per_bit / 2;
    return (estimate){
        .squarings = ((width > 1 ? n : 0) + below_first) * UNIT_COUNT,
        .multiplications = (odd_entries - n) * UNIT_COUNT + windows,
        .fixed_windows = n * (windows + UNIT_COUNT),
        .sliding_windows = windows + UNIT_COUNT,
    };
}

static void yll_run(chain *c, const job *j, unsigned width, mp_digit *table)
{
    joint_fill(c, j, width, JOINT_SOME_ODD, table);
    const size_t low_bits = joint_low_bits(j, width);
    for (size_t top = j->longest; top > 0;) {
        const unsigned length = (unsigned)min_size(width, top);
        size_t position = top - length;
        size_t index = joint_index(j, width, position, length);

        size_t next_top = 0;
        for (size_t i = 0; i < j->n; i++) {
            next_top = max_size(next_top, exponent_length_below(j->terms[i].e, position));
        }
        top = next_top;

        /* While every field is even, halving the index halves them all. */
        for (; (index & low_bits) == 0; index /= 2) {
            position++;
        }
        if (!chain_descend(c, position)) {
            return;
        }
        chain_include(c, table + index * c->ring->element_size);
    }
    chain_descend(c, 0);
}

const algorithm yll_algorithm = {joint_best_width, joint_table_size, yll_expect, yll_run};
