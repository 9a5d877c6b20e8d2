/* Long division: Knuth's Algorithm D, with each quotient digit from a precomputed reciprocal. */
#include "nat/div.h"

#include "base/scratch.h"
#include "kernel/list.h"
#include "nat/div_large.h"
#include "nat/reciprocal.h"

mp_digit nat_div_1(mp_digit *q, const mp_digit *a, size_t n, mp_digit d)
{
    const scaled_divisor scaled = scaled_divisor_of(d);
    mp_digit remainder = 0;
    while (n-- > 0) {
        const mp_digit digit = divide_next(&remainder, a[n], scaled);
        if (q != NULL) {
            q[n] = digit;
        }
    }
    return (mp_digit)(remainder >> scaled.shift);
}

/* The remainder's top two digits stay in `top`. They give each quotient digit or, with a chance
 * near 2/B, one more. */
void long_division(mp_digit *q, size_t qn, mp_digit *u, const mp_digit *v, size_t n)
{
    const word_loops *word = loops();
    const wide_divisor d = wide_divisor_of(v[n - 1], v[n - 2]);
    const wide whole = wide_join(d.high, d.low);
    wide top = wide_join(u[qn + n - 1], u[qn + n - 2]);
    for (size_t j = qn; j-- > 0;) {
        mp_digit digit = MP_DIGIT_MAX;
        if (RARELY(top == whole)) {
            /* The three digits would give B, and then B - 1 is exact. */
            u[j + n - 1] = wide_low(top);
            word->submul_1(u + j, v, n, digit);
            top = wide_join(u[j + n - 1], u[j + n - 2]);
        } else {
            digit = divide_3_by_2(&top, u[j + n - 2], d);
            const mp_digit borrow = n == 2 ? 0 : word->submul_1(u + j, v, n - 2, digit);
            const bool too_large = top < borrow;
            top = (wide)(top - borrow);
            if (RARELY(too_large)) {
                digit--;
                top = (wide)(top + whole + word->add(u + j, u + j, v, n - 2));
            }
        }
        if (q != NULL) {
            q[j] = digit;
        }
    }
    u[n - 1] = wide_high(top);
    u[n - 2] = wide_low(top);
}

size_t nat_div_work(size_t an, size_t bn)
{
    const size_t least = min_size(LEAST_THRESHOLD(div_recursive), LEAST_THRESHOLD(div_newton));
    return an + 1 + bn +
           (min_size(an, bn) >= least ? an + large_division_work(min_size(an, bn)) : 0);
}

static unsigned scaling_shift(const mp_digit *b, size_t bn)
{
    return DIGIT_BITS - bit_length(b[bn - 1]);
}

static void scale_and_divide(mp_digit *q, mp_digit *r, const mp_digit *a, size_t an,
                             const mp_digit *b, size_t bn, size_t large_from,
                             const long_reciprocal *x, mp_digit *work)
{
    CHECK(an >= bn && bn > 0 && b[bn - 1] != 0 && q != b);
    if (bn == 1) {
        const mp_digit remainder = nat_div_1(q, a, an, b[0]);
        if (r != NULL) {
            r[0] = remainder;
        }
        return;
    }
    const unsigned shift = scaling_shift(b, bn);
    mp_digit *u = take(&work, an + 1);
    u[an] = nat_shift_left(u, a, an, shift);
    const mp_digit *v = b;
    if (shift != 0) {
        nat_shift_left(work, b, bn, shift);
        v = work;
    }
    /* The top quotient digit is often 0, and then costs no row. */
    size_t qn = an - bn + 1;
    if (u[an] == 0 && u[an - 1] < v[bn - 1]) {
        qn--;
        if (q != NULL) {
            q[qn] = 0;
        }
    }
    if (min_size(qn, bn) < large_from) {
        long_division(q, qn, u, v, bn);
    } else if (x != NULL) {
        reciprocal_division(q, qn, u, v, bn, *x, work + bn);
    } else {
        large_division(q != NULL ? q : work + bn, qn, u, v, bn, work + bn + an);
    }
    if (r != NULL) {
        nat_shift_right(r, u, bn, shift);
    }
}

void nat_div(mp_digit *q, mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
             mp_digit *work)
{
    scale_and_divide(q, r, a, an, b, bn,
                     min_size(switch_at()->div_recursive, switch_at()->div_newton), NULL, work);
}

void nat_div_small(mp_digit *q, mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b,
                   size_t bn, mp_digit *work)
{
    scale_and_divide(q, r, a, an, b, bn, NEVER, NULL, work);
}

size_t nat_reciprocal_work(size_t an, size_t bn)
{
    return an + 1 + bn + reciprocal_work(bn);
}

long_reciprocal nat_reciprocal(mp_digit **room, size_t qn, const mp_digit *b, size_t bn,
                               mp_digit *work)
{
    nat_shift_left(work, b, bn, scaling_shift(b, bn));
    return find_reciprocal(room, qn, work, bn, work + bn);
}

void nat_div_again(mp_digit *q, mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b,
                   size_t bn, long_reciprocal x, mp_digit *work)
{
    scale_and_divide(q, r, a, an, b, bn, 0, &x, work);
}

void nat_mod(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *m, size_t n, mp_digit *work)
{
    an = nat_trim(a, an);
    if (nat_compare(a, an, m, n) == MP_LT) {
        nat_extend(r, n, a, an);
    } else {
        nat_div(NULL, r, a, an, m, n, work);
    }
}
