/* Products column by column. */
#include "kernel/portable/column.h"
#include "kernel/portable/portable.h"

/* Adds a[i] * b[k - i] for i in [from, to). */
ALWAYS_INLINE void add_products(column *sum, const mp_digit *a, const mp_digit *b, size_t k,
                                size_t from, size_t to)
{
    const mp_digit *x = a + from;
    const mp_digit *y = b + (k - from);
    size_t count = to > from ? to - from : 0;
    for (; count >= 4; count -= 4, x += 4, y -= 4) {
        column_add_product(sum, x[0], y[0]);
        column_add_product(sum, x[1], y[-1]);
        column_add_product(sum, x[2], y[-2]);
        column_add_product(sum, x[3], y[-3]);
    }
    if (count & 2) {
        column_add_product(sum, x[0], y[0]);
        column_add_product(sum, x[1], y[-1]);
        x += 2, y -= 2;
    }
    if (count & 1) {
        column_add_product(sum, x[0], y[0]);
    }
}

/* The least i for which b[k - i] exists. */
static size_t first_row(size_t k, size_t bn)
{
    return k < bn ? 0 : k - bn + 1;
}

void comba_columns(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                   size_t first, size_t end)
{
    column sum = column_of(0, 0);
    for (size_t k = first; k < end; k++) {
        add_products(&sum, a, b, k, first_row(k, bn), min_size(k + 1, an));
        r[k] = column_next(&sum);
    }
}

void comba_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn)
{
    comba_columns(r, a, an, b, bn, 0, an + bn);
}

/* a[i] * a[j] and a[j] * a[i] share a column, so each such pair is computed once. A second pass
 * doubles their sum and adds the squares a[i]^2. */
void comba_sqr(mp_digit *r, const mp_digit *a, size_t n)
{
    column sum = column_of(0, 0);
    for (size_t k = 0; k < 2 * n; k++) {
        add_products(&sum, a, a, k, first_row(k, n), (k + 1) / 2);
        r[k] = column_next(&sum);
    }
    for (size_t i = 0; i < n; i++) {
        const column pairs = column_of(r[2 * i + 1], r[2 * i]);
        column_merge(&sum, pairs);
        column_merge(&sum, pairs);
        column_add_product(&sum, a[i], a[i]);
        r[2 * i] = column_next(&sum);
        r[2 * i + 1] = column_next(&sum);
    }
}

mp_digit comba_redc(mp_digit *r, mp_digit *t, const mp_digit *m, size_t n, mp_digit inverse)
{
    /* q[k] is the digit that clears column k. It takes the place of t[k], which is spent. */
    mp_digit *q = t;
    column sum = column_of(0, 0);
    for (size_t k = 0; k < n; k++) {
        column_merge(&sum, column_of(0, t[k]));
        add_products(&sum, q, m, k, 0, k);
        q[k] = digit_mul_low(column_low(&sum), inverse);
        column_add_product(&sum, q[k], m[0]);
        column_next(&sum);
    }
    for (size_t k = n; k < 2 * n; k++) {
        column_merge(&sum, column_of(0, t[k]));
        add_products(&sum, q, m, k, k - n + 1, n);
        r[k - n] = column_next(&sum);
    }
    return column_next(&sum);
}
