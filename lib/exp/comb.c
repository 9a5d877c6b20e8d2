#include "exp/comb.h"

#include "exp/algorithm.h"

/* A block has an entry for every index but 0. */
static size_t block_entries(unsigned teeth)
{
    return ((size_t)1 << teeth) - 1;
}

static size_t entry_offset(const chain *c, const comb *shape, size_t block, size_t index)
{
    return (block * block_entries(shape->teeth) + index - 1) * c->ring->element_size;
}

/* The cost without a comb: interleaving or Pippenger's buckets, at the best window. */
static uint64_t online_cost(const ring *r, uint64_t n, uint64_t bits)
{
    const uint64_t length = bits * UNIT_COUNT;
    uint64_t fewest = n * length;
    for (unsigned w = 1; w <= bit_length(n + bits); w++) {
        const uint64_t entries = (uint64_t)1 << w;
        const uint64_t interleaved = n * (length / (w + 1) + (entries / 2 - 1) * UNIT_COUNT);
        /* More buckets than bases never pay, and their cost might overflow. */
        const uint64_t buckets = entries <= 2 * n ? length / w * (n + entries) : fewest;
        fewest = interleaved < fewest ? interleaved : fewest;
        fewest = buckets < fewest ? buckets : fewest;
    }
    return estimate_cost((estimate){length, fewest, 0, 0}, r);
}

/* More teeth mean fewer multiplications, but leave room for fewer blocks: more squarings. */
comb comb_plan(const ring *r, size_t n, size_t bits, size_t room)
{
    comb best = {.entries = 1};
    uint64_t best_cost = online_cost(r, n, bits);
    for (unsigned teeth = 1; teeth <= COMB_MAX_TEETH && block_entries(teeth) <= room; teeth++) {
        const size_t row_bits = ceil_div(bits, teeth);
        const size_t span = ceil_div(row_bits, room / block_entries(teeth));
        const size_t blocks = ceil_div(row_bits, span);
        const uint64_t products = (UNIT_COUNT - chance_of_zeros(teeth)) * n * row_bits;
        const uint64_t cost = estimate_cost((estimate){(span - 1) * UNIT_COUNT, products, 0, 0}, r);
        if (cost < best_cost) {
            best = (comb){teeth, row_bits, blocks, span, blocks * block_entries(teeth)};
            best_cost = cost;
        }
    }
    return best;
}

void comb_fill(chain *c, const comb *shape, mp_digit *table)
{
    /* The entries with one tooth are base^(2^position), in the order of their positions. */
    const mp_digit *before = table;
    size_t position = 0;
    for (size_t i = 1; i < shape->teeth * shape->blocks; i++) {
        const size_t tooth = i / shape->blocks;
        const size_t block = i % shape->blocks;
        const size_t next = tooth * shape->row_bits + block * shape->span;
        mp_digit *entry = table + entry_offset(c, shape, block, (size_t)1 << tooth);
        chain_sqr(c, entry, before, next - position);
        before = entry;
        position = next;
    }
    /* Any other is the product of its lowest tooth and the rest. */
    for (size_t block = 0; block < shape->blocks; block++) {
        for (size_t index = 3; index <= block_entries(shape->teeth); index++) {
            const size_t rest = index & (index - 1);
            if (rest != 0) {
                chain_mul(c, table + entry_offset(c, shape, block, index),
                          table + entry_offset(c, shape, block, rest),
                          table + entry_offset(c, shape, block, index - rest));
            }
        }
    }
}

void comb_include(chain *c, const comb *shape, const mp_digit *table, exponent e)
{
    for (size_t block = 0, bit = c->position; bit < min_size(shape->row_bits, e.bits);
         block++, bit += shape->span) {
        size_t index = 0;
        for (unsigned tooth = 0; tooth < shape->teeth; tooth++) {
            index |= exponent_field(e, tooth * shape->row_bits + bit, 1) << tooth;
        }
        if (index != 0) {
            chain_include(c, table + entry_offset(c, shape, block, index));
        }
    }
}
