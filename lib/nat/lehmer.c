/* Lehmer's step: the leading two digits give a run of quotients, which one pass applies to the
 * whole numbers.
 *
 * All rests on one bound. If steps take leading parts below 2^k to no less than 2^s, with 2s > k,
 * then M's entries are below 2^(k-s). So the dropped bits move the results by less than half, and
 * the same steps leave the whole numbers positive. */
#include "nat/euclid.h"

#include "base/scratch.h"
#include "kernel/kernel.h"
#include "nat/div.h"
#include "nat/mul.h"

/* x[side] -= q * x[other] for the largest q that leaves at least `floor`. Returns whether that q
 * was the whole quotient, so that the other number's turn has come. */
ALWAYS_INLINE bool digit_step(mp_digit *x, unsigned side, mp_digit floor, digit_matrix *m,
                              jacobi_state *symbol)
{
    mp_digit q = x[side] / x[!side];
    x[side] %= x[!side];
    const bool whole = x[side] >= floor;
    q = (mp_digit)(q - !whole);
    for (size_t i = 0; i < 2; i++) {
        m->entry[i][!side] = (mp_digit)(m->entry[i][!side] + digit_mul_low(q, m->entry[i][side]));
    }
    if (symbol != NULL) {
        jacobi_step(symbol, side, (unsigned)q);
    }
    return whole;
}

ALWAYS_INLINE void digit_steps(mp_digit a, mp_digit b, mp_digit floor, digit_matrix *m,
                               jacobi_state *symbol)
{
    mp_digit x[2] = {a, b};
    if (a < floor || b < floor || (a < b && !digit_step(x, 1, floor, m, symbol))) {
        return;
    }
    while (digit_step(x, 0, floor, m, symbol) && digit_step(x, 1, floor, m, symbol)) {
    }
}

/* Steps that leave two-digit numbers at 2B or more. They come in two runs of half a digit, each
 * from one leading digit, so that every quotient is one machine division. */
ALWAYS_INLINE void wide_steps(wide a, wide b, digit_matrix *m, jacobi_state *symbol)
{
    const mp_digit floor = (mp_digit)2 << HALF_BITS;
    unsigned drop = (unsigned)max_size(bit_length(wide_high(a | b)), HALF_BITS + 1);
    digit_steps((mp_digit)(a >> drop), (mp_digit)(b >> drop), floor, m, symbol);
    const wide new_a = (wide)(a * m->entry[1][1] - b * m->entry[0][1]);
    const wide new_b = (wide)(b * m->entry[0][0] - a * m->entry[1][0]);
    drop = (unsigned)max_size(bit_length(wide_high(new_a | new_b)), HALF_BITS + 1);
    digit_steps((mp_digit)(new_a >> drop), (mp_digit)(new_b >> drop), floor, m, symbol);
}

/* The top two digits of x << shift, for n >= 2. */
ALWAYS_INLINE wide leading_digits(const mp_digit *x, size_t n, unsigned shift)
{
    const mp_digit third = n > 2 ? (mp_digit)(x[n - 3] >> 1 >> (DIGIT_BITS - 1 - shift)) : 0;
    return (wide)(wide_join(x[n - 1], x[n - 2]) << shift | third);
}

/* Unshifted, the steps leave n - 1 digits and more; shifted, n - 2 and more, and they go further.
 */
ALWAYS_INLINE digit_matrix find_steps(const euclid *e, size_t floor, jacobi_state *symbol)
{
    const size_t n = e->n;
    digit_matrix m = {{{1, 0}, {0, 1}}};
    if (n == 1) {
        digit_steps(e->x[0][0], e->x[1][0], 1, &m, symbol);
    } else {
        const unsigned shift =
            n == floor + 1 ? 0 : DIGIT_BITS - bit_length(e->x[0][n - 1] | e->x[1][n - 1]);
        wide_steps(leading_digits(e->x[0], n, shift), leading_digits(e->x[1], n, shift), &m,
                   symbol);
    }
    return m;
}

/* The numbers are multiplied by m's inverse, and the matrix by m. */
static void apply_steps(euclid *e, digit_matrix m)
{
    const word_loops *word = loops();
    const digit_matrix inverse = {{{m.entry[1][1], m.entry[0][1]}, {m.entry[1][0], m.entry[0][0]}}};
    const digit_matrix transpose = {
        {{m.entry[0][0], m.entry[1][0]}, {m.entry[0][1], m.entry[1][1]}}};
    /* Two entries sum to less than B, unless they come from single digits. */
    const size_t n = e->m.n + 1 + (e->n == 1);
    word->mix(e->x[0], e->x[1], e->n, &inverse, true);
    euclid_trim(e);

    for (size_t i = 0; i < e->m.rows; i++) {
        mp_digit *a = e->m.entry[i][0], *b = e->m.entry[i][1];
        a[n - 1] = b[n - 1] = a[e->m.n] = b[e->m.n] = 0;
        word->mix(a, b, n, &transpose, false);
    }
    matrix_trim(&e->m, n);
}

/* Follows x[side] -= q * x[other]: the other column gains q times that side's. */
static void record_quotient(matrix *m, unsigned side, const mp_digit *q, size_t qn, mp_digit *work)
{
    size_t source_n = 1;
    for (size_t i = 0; i < m->rows; i++) {
        source_n = max_size(source_n, nat_trim(m->entry[i][side], m->n));
    }
    const size_t n = max_size(qn + source_n, m->n) + 1;
    for (size_t i = 0; i < m->rows; i++) {
        nat_mul(work, q, qn, m->entry[i][side], source_n, work + n);
        nat_zero(m->entry[i][0] + m->n, n - m->n);
        nat_zero(m->entry[i][1] + m->n, n - m->n);
        nat_add(m->entry[i][!side], m->entry[i][!side], n, work, qn + source_n);
    }
    matrix_trim(m, n);
}

/* One step by long division, for a quotient that the leading digits do not settle. */
static bool division_step(euclid *e, size_t floor, mp_digit *work)
{
    const int order = nat_compare(e->x[0], e->n, e->x[1], e->n);
    const unsigned side = order == MP_LT;
    mp_digit *larger = e->x[side];
    const mp_digit *smaller = e->x[!side];
    const size_t n = nat_trim(smaller, e->n);
    if (order == MP_EQ || n <= floor) {
        return false;
    }
    size_t qn = e->n - n + 1;
    mp_digit *q = take(&work, qn);
    nat_div(q, larger, larger, e->n, smaller, n, work);
    nat_zero(larger + n, e->n - n);
    if (nat_trim(larger, n) <= floor) {
        nat_sub_1(q, q, qn, 1);
        nat_add(larger, larger, e->n, smaller, n);
    }
    qn = nat_trim(q, qn);
    if (qn == 0) {
        return false;
    }
    euclid_trim(e);
    record_quotient(&e->m, side, q, qn, work);
    if (e->symbol != NULL) {
        jacobi_step(e->symbol, side, (unsigned)q[0]);
    }
    return true;
}

size_t euclid_step_work(size_t n)
{
    return n + max_size(nat_div_work(n, n), n + 3 + nat_mul_work(n, n / 2 + 1));
}

bool euclid_step(euclid *e, size_t floor, mp_digit *work)
{
    if (e->n <= floor) {
        return false;
    }
    digit_matrix m;
    if (e->symbol == NULL) {
        m = find_steps(e, floor, NULL);
    } else {
        jacobi_state symbol = *e->symbol; /* a copy can stay in registers */
        m = find_steps(e, floor, &symbol);
        *e->symbol = symbol;
    }
    if (m.entry[0][1] == 0 && m.entry[1][0] == 0) {
        return division_step(e, floor, work);
    }
    apply_steps(e, m);
    return true;
}
