/* Montgomery's reduction (1985) on full digits, for an odd modulus. With R = B^n, the element for
 * a is a*R mod m, in [0, m), and a product is divided by R. */
#include "ring/kinds.h"

#include "kernel/thresholds.h"
#include "nat/div.h"
#include "nat/mul.h"

static void montgomery_prepare(ring *r, mp_digit *constants, mp_digit *work)
{
    (void)constants;
    (void)work;
    r->inverse = (mp_digit)(0 - digit_inverse(r->m[0]));
}

/* z = t/R mod m for (t, 2n) < m*R. The reduction leaves less than 2m. */
static void reduce(const ring *r, mp_digit *z, mp_digit *t)
{
    const mp_digit carry = r->loops->redc(z, t, r->m, r->n, r->inverse);
    if (carry != 0 || nat_compare(z, r->n, r->m, r->n) != MP_LT) {
        r->loops->sub(z, z, r->m, r->n);
    }
}

static void montgomery_enter(const ring *r, mp_digit *x, const mp_digit *a, mp_digit *work)
{
    const size_t n = r->n;
    nat_zero(work, n);
    nat_copy(work + n, a, n);
    nat_mod(x, work, 2 * n, r->m, n, work + 2 * n);
}

static void montgomery_leave(const ring *r, mp_digit *a, const mp_digit *x, mp_digit *work)
{
    nat_extend(work, 2 * r->n, x, r->n);
    reduce(r, a, work);
}

static void montgomery_mul(const ring *r, mp_digit *z, const mp_digit *x, const mp_digit *y,
                           mp_digit *work)
{
    nat_mul(work, x, r->n, y, r->n, work + 2 * r->n);
    reduce(r, z, work);
}

static void montgomery_sqr(const ring *r, mp_digit *z, const mp_digit *x, size_t times,
                           mp_digit *work)
{
    for (; times > 0; times--, x = z) {
        montgomery_mul(r, z, x, x, work);
    }
}

bool montgomery_plan(ring *r)
{
    const size_t n = r->n;
    r->element_size = n;
    r->constants_size = 0;
    r->work_size = 2 * n + max_size(nat_mul_work(n, n), nat_div_work(2 * n, n));
    r->mul_cost = PRODUCT_CALL_CYCLES + 2.0 * DIGIT_PRODUCT_CYCLES * (double)n * (double)n;
    r->sqr_cost = SQUARING_SHARE * r->mul_cost;
    r->prepare = montgomery_prepare;
    r->enter = montgomery_enter;
    r->leave = montgomery_leave;
    r->mul = montgomery_mul;
    r->sqr = montgomery_sqr;
    return true;
}
