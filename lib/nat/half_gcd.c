/* Schonhage's half-gcd: the steps that halve two numbers depend only on their top halves, so they
 * are found recursively and applied by fast multiplication. lehmer.c states the bound behind it. */
#include "nat/euclid.h"

#include "base/scratch.h"
#include "kernel/kernel.h"
#include "nat/mul.h"

/* A half-gcd of n digits keeps both numbers longer than this. */
static size_t floor_for(size_t n)
{
    return n / 2 + 1;
}

static size_t entry_room(size_t n)
{
    return n - floor_for(n) + 3;
}

/* Each level keeps a matrix, and passes at most n/2 + 1 digits to the next. */
size_t euclid_reduce_top_work(size_t n)
{
    const size_t matrices = 2 * n + 4 * 4 * bit_length(n);
    return matrices + max_size(euclid_step_work(n), 3 * (n + 3) + nat_mul_work(n, n / 2 + 2));
}

/* Returns whether it made any step. */
static bool half_gcd(euclid *e, mp_digit *work)
{
    const size_t n = e->n;
    const size_t floor = floor_for(n);
    bool moved = false;
    if (n >= switch_at()->half_gcd) {
        moved = euclid_reduce_top(e, n / 2, work);
        for (; e->n > 3 * n / 4 + 1; moved = true) {
            if (!euclid_step(e, floor, work)) {
                return moved;
            }
        }
        /* The cut at which the second half-gcd's floor, with the digits below it, is this one's. */
        if (e->n > floor + 2) {
            moved |= euclid_reduce_top(e, 2 * floor - e->n + 1, work);
        }
    }
    while (euclid_step(e, floor, work)) {
        moved = true;
    }
    return moved;
}

/* The top digits are reduced already; this adds m's inverse times the `low` digits below them.
 * Carries out of the top cancel. */
static void apply_to_low_digits(euclid *e, size_t low, const matrix *m, mp_digit *work)
{
    const size_t n = low + m->n;
    mp_digit *own = take(&work, n);
    mp_digit *cross[2] = {take(&work, n), NULL};
    cross[1] = take(&work, n);
    for (unsigned i = 0; i < 2; i++) {
        nat_mul(cross[i], e->x[!i], low, m->entry[i][!i], m->n, work);
    }
    for (unsigned i = 0; i < 2; i++) {
        nat_mul(own, e->x[i], low, m->entry[!i][!i], m->n, work);
        nat_zero(e->x[i], low);
        nat_add(e->x[i], e->x[i], e->n, own, n);
        nat_sub(e->x[i], e->x[i], e->n, cross[i], n);
    }
    euclid_trim(e);
}

/* m = m * factor */
static void multiply_matrices(matrix *m, const matrix *factor, mp_digit *work)
{
    const size_t n = m->n + factor->n;
    mp_digit *term = take(&work, n);
    mp_digit *sum[2] = {take(&work, n + 1), NULL};
    sum[1] = take(&work, n + 1);
    size_t length[2] = {0, 0};
    for (size_t i = 0; i < m->rows; i++) {
        for (unsigned j = 0; j < 2; j++) {
            nat_mul(sum[j], m->entry[i][0], m->n, factor->entry[0][j], factor->n, work);
            nat_mul(term, m->entry[i][1], m->n, factor->entry[1][j], factor->n, work);
            sum[j][n] = nat_add(sum[j], sum[j], n, term, n);
            length[i] = max_size(length[i], nat_trim(sum[j], n + 1));
        }
        nat_copy(m->entry[i][0], sum[0], length[i]);
        nat_copy(m->entry[i][1], sum[1], length[i]);
    }
    m->n = max_size(max_size(length[0], length[1]), 1);
    for (size_t i = 0; i < 2 * m->rows; i++) {
        nat_zero(m->entry[i / 2][i % 2] + length[i / 2], m->n - length[i / 2]);
    }
}

bool euclid_reduce_top(euclid *e, size_t low, mp_digit *work)
{
    euclid top = {{e->x[0] + low, e->x[1] + low}, e->n - low, {.rows = 2, .n = 1}, e->symbol};
    for (size_t i = 0; i < 4; i++) {
        top.m.entry[i / 2][i % 2] = take(&work, entry_room(top.n));
        top.m.entry[i / 2][i % 2][0] = i / 2 == i % 2;
    }
    if (!half_gcd(&top, work)) {
        return false;
    }
    apply_to_low_digits(e, low, &top.m, work);
    multiply_matrices(&e->m, &top.m, work);
    return true;
}
