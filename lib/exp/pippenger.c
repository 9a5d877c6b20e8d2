/* Pippenger's buckets (1976). For each window, every base is multiplied into the bucket of its
 * exponent's value there, which costs one product per base and no table of its powers. The window's
 * factor, the product of bucket[v]^v, then takes two products per bucket. */
#include "exp/algorithm.h"

/* One element per value, of which that of 0 holds the running product of buckets; then a byte per
 * bucket that says whether it is in use, in whole lines. */
static uint64_t pippenger_table_size(const job *j, unsigned width, size_t size)
{
    (void)j;
    const size_t buckets = (size_t)1 << width;
    return elements_size(buckets, size) + whole_lines(ceil_div(buckets, sizeof(mp_digit)));
}

/* A bucket's first base costs nothing, and joining it to the running product costs one. */
static estimate pippenger_expect(const job *j, unsigned width)
{
    const uint64_t windows = ceil_div(j->longest, width);
    const uint64_t buckets = ((uint64_t)1 << width) - 1;
    /* Each exponent's top field is half empty on average. */
    const uint64_t field_bits = j->total_bits + (uint64_t)j->n * (width - 1) / 2;
    return (estimate){
        .squarings = (windows - 1) * width * UNIT_COUNT,
        .multiplications = field_bits * (UNIT_COUNT - chance_of_zeros(width)) / width +
                           windows * (buckets - 1) * UNIT_COUNT,
        .fixed_windows = windows * (j->n + buckets) * UNIT_COUNT,
    };
}

/* With more buckets than bases, they can only cost. */
static unsigned pippenger_best_width(const job *j, unsigned cap)
{
    unsigned best = (unsigned)min_size(bit_length(j->n), cap);
    uint64_t fewest = pippenger_expect(j, best).multiplications;
    for (unsigned width = best - 1; width > 0; width--) {
        const uint64_t multiplications = pippenger_expect(j, width).multiplications;
        if (multiplications < fewest) {
            best = width;
            fewest = multiplications;
        }
    }
    return best;
}

static void fill_buckets(chain *c, const job *j, size_t position, unsigned width, mp_digit *buckets,
                         unsigned char *used)
{
    const size_t size = c->ring->element_size;
    memset(used, 0, (size_t)1 << width);
    for (const term *t = j->terms; t < j->terms + j->n && t->e.bits > position; t++) {
        const size_t value = exponent_field(t->e, position, width);
        mp_digit *bucket = buckets + value * size;
        if (value == 0) {
            continue;
        }
        if (used[value]) {
            chain_mul(c, bucket, bucket, t->base);
        } else {
            nat_copy(bucket, t->base, size);
            used[value] = 1;
        }
    }
}

/* Bucket v is in the running product for the last v rounds, and so in the chain v times. */
static void include_buckets(chain *c, unsigned width, mp_digit *buckets, const unsigned char *used)
{
    const mp_digit *running = NULL;
    for (size_t value = ((size_t)1 << width) - 1; value > 0; value--) {
        if (used[value]) {
            running = chain_join(c, buckets, running, buckets + value * c->ring->element_size);
        }
        if (running != NULL) {
            chain_include(c, running);
        }
    }
}

static void pippenger_run(chain *c, const job *j, unsigned width, mp_digit *table)
{
    unsigned char *used = (unsigned char *)(table + (c->ring->element_size << width));
    /* The squarings come first: they take the chain's first factor out of its bucket. */
    for (size_t windows = ceil_div(j->longest, width);
         windows-- > 0 && chain_descend(c, windows * width);) {
        fill_buckets(c, j, windows * width, width, table, used);
        include_buckets(c, width, table, used);
    }
}

const algorithm pippenger_algorithm = {pippenger_best_width, pippenger_table_size, pippenger_expect,
                                       pippenger_run};
