/* Left to right, with a table of the base's odd powers (Handbook of Applied Cryptography 14.85). */
#include "exp/sliding.h"

/* The table has at most 128 elements. A larger one would save under 3% of the products. */
#define MAX_WIDTH 8

/* Width w costs 2^(w-1) products for the table and about bits/(w+1) for the windows, so one bit
 * more pays from 2^(w-1) (w+1)(w+2) bits on. */
static unsigned best_width(size_t bits)
{
    unsigned width = 1;
    while (width < MAX_WIDTH && bits > ((size_t)(width + 1) * (width + 2)) << (width - 1)) {
        width++;
    }
    return width;
}

static size_t table_entries(unsigned width)
{
    return (size_t)1 << (width - 1);
}

size_t sliding_work(const ring *r, exponent e)
{
    return table_entries(best_width(e.bits)) * r->element_size + r->work_size;
}

void sliding_power(const ring *r, mp_digit *x, exponent e, mp_digit *work)
{
    const size_t size = r->element_size;
    const unsigned width = best_width(e.bits);

    /* Entry i is x^(2i + 1). */
    mp_digit *table = take(&work, table_entries(width) * size);
    nat_copy(table, x, size);
    if (width > 1) {
        r->sqr(r, x, x, work);
    }
    for (size_t i = 1; i < table_entries(width); i++) {
        r->mul(r, table + i * size, table + (i - 1) * size, x, work);
    }

    /* x = base^(e >> done) */
    window next = exponent_window(e, e.bits, width);
    nat_copy(x, table + next.value / 2 * size, size);
    for (size_t done = next.position; done > 0;) {
        next = exponent_window(e, done, width);
        for (; done > next.position; done--) {
            r->sqr(r, x, x, work);
        }
        if (next.value != 0) {
            r->mul(r, x, x, table + next.value / 2 * size, work);
        }
    }
}
