/* Lehmer's form of Euclid's algorithm: the leading two digits of u and v give a run of quotients,
 * which one pass then applies to the whole numbers. */
#include "nat/gcd.h"

#include "base/scratch.h"
#include "kernel/kernel.h"
#include "nat/div.h"
#include "nat/jacobi.h"
#include "nat/mul.h"

/* Two successive remainders u > v, each padded to n digits. Modulo b, u = +-s*a and v = -+t*a,
 * with the upper signs after an even number of steps; s and t are padded to cofactor_n digits. */
typedef struct {
    gcd_goal goal;
    mp_digit *u, *v, *s, *t;
    size_t n, cofactor_n;
    size_t steps;
    jacobi_state symbol;
    mp_digit *spare, *quotient, *work;
} euclid;

/* A run of steps takes (u, v) to (|x0 u - y0 v|, |x1 u - y1 v|). */
typedef struct {
    mp_digit x0, y0, x1, y1;
} quotient_run;

static void swap_arrays(mp_digit **x, mp_digit **y)
{
    mp_digit *old_x = *x;
    *x = *y;
    *y = old_x;
}

static void count_step(euclid *e, mp_digit quotient)
{
    e->steps++;
    if (e->goal == GCD_JACOBI) {
        jacobi_step(&e->symbol, (unsigned)(quotient % 4));
    }
}

/* The top two digits of x << shift, for n >= 3. */
static wide leading_digits(const mp_digit *x, size_t n, unsigned shift)
{
    const wide third = (wide)((wide)x[n - 3] << shift);
    return (wide)(wide_join(x[n - 1], x[n - 2]) << shift | wide_high(third));
}

/* Runs Euclid on the leading digits while each quotient is sure to be that of the whole numbers.
 * The dropped digits move a remainder by less than its y, so that holds while the remainder
 * is at least y, and its distance to the one before at least their two y (Collins' condition). */
static quotient_run find_run(euclid *e)
{
    const bool whole = e->n <= 2;
    const unsigned shift = DIGIT_BITS - bit_length(e->u[e->n - 1]);
    wide u =
        whole ? wide_join(e->n == 2 ? e->u[1] : 0, e->u[0]) : leading_digits(e->u, e->n, shift);
    wide v =
        whole ? wide_join(e->n == 2 ? e->v[1] : 0, e->v[0]) : leading_digits(e->v, e->n, shift);
    quotient_run run = {1, 0, 0, 1};
    while (v != 0) {
        const wide q = u - v < v ? 1 : (wide)(u / v);
        const wide rest = (wide)(u - q * v);
        const wide y = (wide)(run.y0 + q * run.y1); /* at most the first u */
        if (y > MP_DIGIT_MAX || (!whole && (rest < y || (wide)(v - rest) < y + run.y1))) {
            break;
        }
        run = (quotient_run){run.x1, run.y1, (mp_digit)(run.x0 + q * run.x1), (mp_digit)y};
        count_step(e, (mp_digit)q);
        u = v;
        v = rest;
    }
    return run;
}

/* (r, n) = x*a - y*b, which must be in [0, B^n). r may be a. */
static void mul_sub(mp_digit *r, mp_digit x, const mp_digit *a, mp_digit y, const mp_digit *b,
                    size_t n)
{
    const mp_digit carry = loops()->mul_1(r, a, n, x);
    const mp_digit borrow = loops()->submul_1(r, b, n, y);
    CHECK(carry == borrow);
}

/* (r, n + 2) = x*a + y*b. r may be a. */
static void mul_add(mp_digit *r, mp_digit x, const mp_digit *a, mp_digit y, const mp_digit *b,
                    size_t n)
{
    const mp_digit first = loops()->mul_1(r, a, n, x);
    const wide top = (wide)((wide)first + loops()->addmul_1(r, b, n, y));
    r[n] = wide_low(top);
    r[n + 1] = wide_high(top);
}

static void apply_run(euclid *e, quotient_run run, bool odd)
{
    if (odd) {
        mul_sub(e->spare, run.y0, e->v, run.x0, e->u, e->n);
        mul_sub(e->u, run.x1, e->u, run.y1, e->v, e->n);
        swap_arrays(&e->u, &e->v);
    } else {
        mul_sub(e->spare, run.x0, e->u, run.y0, e->v, e->n);
        mul_sub(e->v, run.y1, e->v, run.x1, e->u, e->n);
    }
    swap_arrays(&e->u, &e->spare);
    if (e->goal == GCD_COFACTOR) {
        mul_add(e->spare, run.x0, e->s, run.y0, e->t, e->cofactor_n);
        mul_add(e->t, run.y1, e->t, run.x1, e->s, e->cofactor_n);
        swap_arrays(&e->s, &e->spare);
        e->cofactor_n = nat_trim(e->t, e->cofactor_n + 2); /* t >= s */
    }
}

/* One step by long division, for a quotient that the leading digits do not settle. */
static void divide_step(euclid *e, size_t vn)
{
    nat_div(e->quotient, e->u, e->u, e->n, e->v, vn, e->work);
    swap_arrays(&e->u, &e->v);
    count_step(e, e->quotient[0]);
    if (e->goal == GCD_COFACTOR) {
        /* (s, t) <- (t, s + q*t) */
        const size_t qn = nat_trim(e->quotient, e->n - vn + 1);
        size_t n = qn + e->cofactor_n;
        nat_mul(e->spare, e->quotient, qn, e->t, e->cofactor_n, e->work);
        nat_add(e->spare, e->spare, n, e->s, e->cofactor_n);
        n = nat_trim(e->spare, n);
        nat_extend(e->s, n, e->t, e->cofactor_n);
        swap_arrays(&e->t, &e->spare);
        e->cofactor_n = n;
    }
    e->n = vn;
}

/* No remainder or cofactor passes b; mul_add writes two digits more. */
static size_t array_size(size_t bn)
{
    return bn + 2;
}

size_t nat_gcd_work(size_t an, size_t bn)
{
    return 6 * array_size(bn) + max_size(nat_div_work(max_size(an, bn), bn), nat_mul_work(bn, bn));
}

/* The state after the first step, (a, b) -> (b, a mod b). */
static euclid start(gcd_goal goal, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                    mp_digit *work)
{
    euclid e = {.goal = goal, .n = bn, .cofactor_n = 1, .steps = 1};
    e.u = take(&work, array_size(bn));
    e.v = take(&work, array_size(bn));
    e.s = take(&work, array_size(bn));
    e.t = take(&work, array_size(bn));
    e.spare = take(&work, array_size(bn));
    e.quotient = take(&work, array_size(bn));
    e.work = work;
    nat_copy(e.u, b, bn);
    nat_mod(e.v, a, an, b, bn, work);
    e.s[0] = 0;
    e.t[0] = 1;
    e.symbol = (jacobi_state){(unsigned)(e.u[0] % 4), (unsigned)(e.v[0] % 4), 0, true};
    return e;
}

gcd_result nat_gcd(gcd_goal goal, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                   mp_digit *work)
{
    euclid e = start(goal, a, an, b, bn, work);
    for (size_t vn; (vn = nat_trim(e.v, e.n)) > 0;) {
        const size_t steps_before = e.steps;
        const quotient_run run = find_run(&e);
        if (e.steps == steps_before) {
            divide_step(&e, vn);
        } else {
            apply_run(&e, run, (e.steps - steps_before) % 2 == 1);
            e.n = nat_trim(e.u, e.n);
        }
    }
    const bool coprime = e.n == 1 && e.u[0] == 1;
    const size_t cofactor_n = nat_trim(e.s, e.cofactor_n);
    return (gcd_result){
        .gcd = e.u,
        .gcd_n = e.n,
        .cofactor = e.s,
        .cofactor_n = cofactor_n,
        .cofactor_negative = cofactor_n > 0 && e.steps % 2 == 1,
        .jacobi = coprime ? 1 - 2 * (int)(e.symbol.flips % 2) : 0,
    };
}

bool nat_invert(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                mp_digit *work)
{
    const gcd_result found = nat_gcd(GCD_COFACTOR, a, an, b, bn, work);
    if (found.gcd_n != 1 || found.gcd[0] != 1) {
        return false;
    }
    if (found.cofactor_negative) {
        nat_sub(r, b, bn, found.cofactor, found.cofactor_n);
    } else {
        nat_extend(r, bn, found.cofactor, found.cofactor_n);
    }
    return true;
}
