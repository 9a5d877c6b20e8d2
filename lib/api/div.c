/* Quotients and remainders. */
#include "api/integer.h"

#include "nat/div.h"

typedef enum { ROUND_TOWARD_ZERO, ROUND_DOWN } rounding;

static int divide(const mp_int *a, const mp_int *b, rounding mode, mp_int *q, mp_int *r)
{
    if (b->used == 0 || (q == r && q != NULL)) {
        return MP_VAL;
    }
    const size_t an = length_of(a);
    const size_t bn = length_of(b);
    const size_t qn = (an < bn ? 0 : an - bn + 1) + 1; /* with a digit for rounding away */
    const bool q_negative = a->sign != b->sign;
    const bool r_negative = is_negative(mode == ROUND_DOWN ? b : a);

    /* Both outputs get their room first, so that neither changes unless both do. */
    scratch s;
    mp_digit *work = NULL;
    if ((q != NULL && integer_reserve(q, qn) != MP_OKAY) ||
        (r != NULL && integer_reserve(r, bn) != MP_OKAY) ||
        (work = scratch_open(&s, qn + bn + nat_div_work(an, bn))) == NULL) {
        return MP_MEM;
    }
    mp_digit *quotient = take(&work, qn);
    mp_digit *remainder = take(&work, bn);
    quotient[qn - 1] = 0;
    if (an < bn) {
        nat_extend(remainder, bn, a->dp, an);
    } else {
        nat_div(quotient, remainder, a->dp, an, b->dp, bn, work);
    }
    if (mode == ROUND_DOWN && q_negative && nat_trim(remainder, bn) > 0) {
        nat_add_1(quotient, quotient, qn, 1);
        nat_sub(remainder, b->dp, bn, remainder, bn);
    }
    if (q != NULL) {
        integer_assign(q, quotient, qn, q_negative);
    }
    if (r != NULL) {
        integer_assign(r, remainder, bn, r_negative);
    }
    scratch_close(&s);
    return MP_OKAY;
}

int mp_div(const mp_int *a, const mp_int *b, mp_int *q, mp_int *r)
{
    return divide(a, b, ROUND_TOWARD_ZERO, q, r);
}

int mp_fdiv(const mp_int *a, const mp_int *b, mp_int *q, mp_int *r)
{
    return divide(a, b, ROUND_DOWN, q, r);
}

int mp_mod(const mp_int *a, const mp_int *m, mp_int *r)
{
    return is_positive(m) ? mp_fdiv(a, m, NULL, r) : MP_VAL;
}

int mp_div_d(const mp_int *a, mp_digit b, mp_int *q, mp_digit *r)
{
    if (b == 0) {
        return MP_VAL;
    }
    if (q != NULL && integer_reserve(q, length_of(a)) != MP_OKAY) {
        return MP_MEM;
    }
    const mp_digit remainder = nat_div_1(q != NULL ? q->dp : NULL, a->dp, length_of(a), b);
    if (q != NULL) {
        integer_finish(q, length_of(a), is_negative(a));
    }
    if (r != NULL) {
        *r = remainder;
    }
    return MP_OKAY;
}

int mp_mod_d(const mp_int *a, mp_digit m, mp_digit *r)
{
    if (m == 0) {
        return MP_VAL;
    }
    const mp_digit remainder = nat_div_1(NULL, a->dp, length_of(a), m);
    *r = is_negative(a) && remainder != 0 ? (mp_digit)(m - remainder) : remainder;
    return MP_OKAY;
}
