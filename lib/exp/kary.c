/* The simultaneous 2^w-ary method (Straus, 1964): w squarings, then one multiplication by the
 * table entry for the next w bits of every exponent. With w = 1 it is Shamir's trick. */
#include "exp/joint.h"

/* A window multiplies unless it is 0 in every exponent. */
static uint64_t kary_products_per_bit(size_t exponents, unsigned width)
{
    return (UNIT_COUNT - chance_of_zeros(exponents * width)) / width;
}

static estimate kary_expect(const job *j, unsigned width)
{
    const uint64_t windows = (j->longest - 1) / width; /* below the first */
    const uint64_t below_first = windows * width;
    const uint64_t even_entries = (uint64_t)1 << j->n * (width - 1);
    const uint64_t odd_entries = ((uint64_t)1 << j->n * width) - even_entries;
    const uint64_t per_bit = joint_mean_rate(j, width, kary_products_per_bit);
    return (estimate){
        .squarings = (even_entries - 1 + below_first) * UNIT_COUNT,
        .multiplications = (odd_entries - j->n) * UNIT_COUNT + below_first * per_bit,
        .fixed_windows = (windows + 1) * j->n * UNIT_COUNT,
    };
}

static void kary_run(chain *c, const job *j, unsigned width, mp_digit *table)
{
    joint_fill(c, j, width, JOINT_ALL, table);
    for (size_t windows = ceil_div(j->longest, width); windows-- > 0;) {
        const size_t index = joint_index(j, width, windows * width, width);
        if (!chain_descend(c, windows * width)) {
            return;
        }
        if (index != 0) {
            chain_include(c, table + index * c->ring->element_size);
        }
    }
}

const algorithm kary_algorithm = {joint_best_width, joint_table_size, kary_expect, kary_run};
