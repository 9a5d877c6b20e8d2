/* The simultaneous sliding window (Yen, Laih and Lenstra, 1994). One window slides over all the
 * exponents. It starts and ends where some exponent has a one, so the table needs only the entries
 * in which some power is odd. */
#include "exp/joint.h"

/* After a window come 1/(2^n - 1) positions, on average, that are 0 in all n exponents. */
static double yll_products_per_bit(size_t exponents, unsigned width)
{
    const double patterns = (double)((1U << exponents) - 1);
    return patterns / (width * patterns + 1);
}

static estimate yll_expect(const job *j, unsigned width)
{
    const double n = (double)j->n;
    const double below_first = (double)(j->longest - min_size(j->longest, width));
    const double odd_entries = (double)((1U << j->n * width) - (1U << j->n * (width - 1)));
    const double per_bit = joint_sum_over_bits(j, width, yll_products_per_bit) / (double)j->longest;
    /* The last window is cut short by (w-1)/2 bits on average. */
    const double windows = (below_first + 0.5 * (width - 1)) * per_bit;
    return (estimate){
        .squarings = (width > 1 ? n : 0) + below_first,
        .multiplications = odd_entries - n + windows,
        .scanning = (SLIDING_WINDOW_CYCLES + FIXED_WINDOW_CYCLES * n) * (windows + 1),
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
