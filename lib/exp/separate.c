/* One sliding-window exponentiation after another, multiplied together: the baseline. */
#include "exp/algorithm.h"

static job single_term(const job *j, size_t i)
{
    return (job){&j->terms[i], 1, j->terms[i].e.bits, j->terms[i].e.bits};
}

static unsigned separate_best_width(const job *j, unsigned cap)
{
    return interleave_algorithm.best_width(j, cap);
}

/* The bases take turns with one table, after an element for the product so far. */
static uint64_t separate_table_size(const job *j, unsigned width, size_t size)
{
    uint64_t most = 0;
    for (size_t i = 0; i < j->n; i++) {
        const job one = single_term(j, i);
        const uint64_t own = interleave_algorithm.table_size(&one, width, size);
        most = own > most ? own : most;
    }
    return size + most;
}

static estimate separate_expect(const job *j, unsigned width)
{
    estimate sum = {.multiplications = (j->n - 1) * UNIT_COUNT};
    for (size_t i = 0; i < j->n; i++) {
        const job one = single_term(j, i);
        const estimate part = interleave_algorithm.expect(&one, width);
        sum.squarings += part.squarings;
        sum.multiplications += part.multiplications;
        sum.sliding_windows += part.sliding_windows;
    }
    return sum;
}

static void separate_run(chain *c, const job *j, unsigned width, mp_digit *table)
{
    const size_t size = c->ring->element_size;
    mp_digit *total = set_aside(&table, size);
    for (size_t i = 0; i < j->n; i++) {
        const job one = single_term(j, i);
        c->product = NULL;
        interleave_algorithm.run(c, &one, width, table);
        if (c->stopped) {
            return;
        }
        if (i == 0) {
            nat_copy(total, c->product, size);
        } else {
            chain_mul(c, total, total, c->product);
        }
        if (i + 1 < j->n && chain_stops_at(c, total)) {
            return;
        }
    }
    c->product = total;
}

const algorithm separate_algorithm = {separate_best_width, separate_table_size, separate_expect,
                                      separate_run};
