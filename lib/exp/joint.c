#include "exp/joint.h"

/* One bit more saves about bits/w - bits/(w+1) multiplications, and costs the table's growth. */
unsigned joint_best_width(const job *j, unsigned cap)
{
    unsigned w = 1;
    while (w < cap && j->n * (w + 1) <= MAX_WIDTH &&
           j->longest > (((uint64_t)1 << j->n) - 1) * w * (w + 1) << j->n * w) {
        w++;
    }
    return w;
}

uint64_t joint_table_size(const job *j, unsigned width, size_t size)
{
    const uint64_t index_bits = (uint64_t)j->n * width;
    return elements_size(index_bits > MAX_WIDTH ? UINT64_MAX : (uint64_t)1 << index_bits, size);
}

/* Every entry but the bases is one product of entries with lower indices. */
void joint_fill(chain *c, const job *j, unsigned width, joint_subset subset, mp_digit *table)
{
    const size_t size = c->ring->element_size;
    const size_t low_bits = joint_low_bits(j, width);
    for (size_t i = 0; i < j->n; i++) {
        nat_copy(table + ((size_t)1 << i * width) * size, j->terms[i].base, size);
    }
    /* The unit of the highest field that is not 0. */
    size_t unit = 1;
    for (size_t index = 2; index < (size_t)1 << j->n * width; index++) {
        mp_digit *entry = table + index * size;
        if (index == unit << width) {
            unit = index;
        } else if ((index & low_bits) != 0) {
            /* Taking 2 from that field keeps an odd E[i] odd; so does taking a whole field of 1,
             * unless no other is odd, and then the lowest even field gives up 2. */
            size_t step = index >= 2 * unit ? 2 * unit : unit;
            if (subset == JOINT_SOME_ODD && ((index - step) & low_bits) == 0) {
                step = (size_t)2 << trailing_zeros(index) / width * width;
            }
            chain_mul(c, entry, table + (index - step) * size, table + step * size);
        } else if (subset == JOINT_ALL || index == 2 * unit) {
            chain_sqr(c, entry, table + index / 2 * size, 1);
        }
    }
}

/* The r-th longest exponent raises the rate from that of r - 1 exponents, along its whole length.
 */
uint64_t joint_mean_rate(const job *j, unsigned width, uint64_t (*rate)(size_t, unsigned))
{
    if (j->total_bits == (uint64_t)j->n * j->longest) {
        return rate(j->n, width);
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < j->n; i++) {
        const size_t bits = j->terms[i].e.bits;
        size_t ahead = 0;
        for (size_t other = 0; other < j->n; other++) {
            ahead += j->terms[other].e.bits + (other < i) > bits;
        }
        sum += bits * (rate(ahead + 1, width) - (ahead == 0 ? 0 : rate(ahead, width)));
    }
    return sum / j->longest;
}
