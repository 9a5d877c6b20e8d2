/* Barrett's reduction (1986), for any modulus. An element is the number itself, in [0, m).
 * The constants are mu = floor((B^2n - 1) / m) and m, each in n + 1 digits. */
#include "ring/kinds.h"

#include "nat/div.h"
#include "nat/mul.h"

static void barrett_prepare(ring *r, mp_digit *constants, mp_digit *work)
{
    const size_t n = r->n;
    memset(work, 0xff, 2 * n * sizeof *work);
    nat_div(constants, NULL, work, 2 * n, r->m, n, work + 2 * n);
    nat_extend(constants + n + 1, n + 1, r->m, n);
    r->constant = constants;
}

static void barrett_copy(const ring *r, mp_digit *to, const mp_digit *from, mp_digit *work)
{
    (void)work;
    nat_copy(to, from, r->n);
}

/* q = floor(t / B^(n-1)) mu / B^(n+1) falls short of t/m by less than 2, and by less than 4 once
 * it is rounded down and the product's low columns are dropped. So t - q*m < 4m <= B^(n+1), and
 * n + 1 digits of it are enough. */
static void barrett_mul(const ring *r, mp_digit *z, const mp_digit *x, const mp_digit *y,
                        mp_digit *work)
{
    const size_t n = r->n;
    const mp_digit *mu = r->constant;
    const mp_digit *m = mu + n + 1;
    mp_digit *t = take(&work, 2 * n);
    mp_digit *estimate = take(&work, 2 * (n + 1));
    mp_digit *multiple = take(&work, 2 * (n + 1));

    nat_mul(t, x, n, y, n, work);
    nat_mul_high(estimate, t + n - 1, mu, n + 1, work);
    nat_mul_low(multiple, estimate + n + 1, m, n + 1, work);
    r->loops->sub(t, t, multiple, n + 1);
    for (int excess = 0; nat_compare(t, n + 1, m, n + 1) != MP_LT; excess++) {
        CHECK(excess < 3);
        r->loops->sub(t, t, m, n + 1);
    }
    nat_copy(z, t, n);
}

static void barrett_sqr(const ring *r, mp_digit *z, const mp_digit *x, size_t times, mp_digit *work)
{
    for (; times > 0; times--, x = z) {
        barrett_mul(r, z, x, x, work);
    }
}

static bool barrett_is_zero(const ring *r, const mp_digit *x)
{
    return nat_trim(x, r->n) == 0;
}

bool barrett_plan(ring *r)
{
    const size_t n = r->n;
    r->element_size = n;
    r->constants_size = 2 * (n + 1);
    r->work_size =
        2 * n + max_size(4 * (n + 1) + nat_mul_work(n + 1, n + 1), nat_div_work(2 * n, n));
    set_product_costs(r, r->kernel->costs->product_call +
                             digit_pairs_cost(r, (uint64_t)2 * (n + 1) * (n + 1)));
    r->is_zero = barrett_is_zero;
    r->zero_factor = 1;
    r->zero_bound = 0;
    r->prepare = barrett_prepare;
    r->enter = r->leave = barrett_copy;
    r->mul = barrett_mul;
    r->sqr = barrett_sqr;
    return true;
}
