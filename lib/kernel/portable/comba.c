/* Products column by column. */
#include "kernel/portable/column.h"
#include "kernel/portable/portable.h"

/* Adds a[i] * b[k - i] for i in [from, to). */
ALWAYS_INLINE void add_products(column *sum, const mp_digit *a, const mp_digit *b, size_t k,
                                size_t from, size_t to)
{
    UNROLL_BY_4
    for (size_t i = from; i < to; i++) {
        column_add(sum, digit_mul(a[i], b[k - i]));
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
    column sum = {0, 0};
    for (size_t k = first; k < end; k++) {
        add_products(&sum, a, b, k, first_row(k, bn), min_size(k + 1, an));
        r[k] = column_next(&sum);
    }
}

void comba_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn)
{
    comba_columns(r, a, an, b, bn, 0, an + bn);
}

/* a[i] * a[j] and a[j] * a[i] share a column, so each such pair is computed once and doubled. */
void comba_sqr(mp_digit *r, const mp_digit *a, size_t n)
{
    column sum = {0, 0};
    for (size_t k = 0; k < 2 * n; k++) {
        column half = {0, 0};
        add_products(&half, a, a, k, first_row(k, n), (k + 1) / 2);
        column_merge(&sum, half);
        column_merge(&sum, half);
        if (k % 2 == 0) {
            column_add(&sum, digit_mul(a[k / 2], a[k / 2]));
        }
        r[k] = column_next(&sum);
    }
}

mp_digit comba_redc(mp_digit *r, mp_digit *t, const mp_digit *m, size_t n, mp_digit inverse)
{
    /* q[k] is the digit that clears column k. It takes the place of t[k], which is spent. */
    mp_digit *q = t;
    column sum = {0, 0};
    for (size_t k = 0; k < n; k++) {
        column_add(&sum, t[k]);
        add_products(&sum, q, m, k, 0, k);
        q[k] = digit_mul_low(wide_low(sum.low), inverse);
        column_add(&sum, digit_mul(q[k], m[0]));
        column_next(&sum);
    }
    for (size_t k = n; k < 2 * n; k++) {
        column_add(&sum, t[k]);
        add_products(&sum, q, m, k, k - n + 1, n);
        r[k - n] = column_next(&sum);
    }
    return column_next(&sum);
}
