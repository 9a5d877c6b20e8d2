/* The greatest common divisor: half-gcd while the numbers are long, then Lehmer's steps, and
 * at the end binary ones unless a cofactor is wanted. */
#include "nat/gcd.h"

#include "base/scratch.h"
#include "kernel/kernel.h"
#include "nat/binary_gcd.h"
#include "nat/div.h"
#include "nat/euclid.h"

/* No cofactor passes b. */
static size_t cofactor_room(size_t bn)
{
    return bn + 2;
}

size_t nat_gcd_work(size_t an, size_t bn)
{
    const size_t steps =
        bn >= switch_at()->gcd_recursive ? euclid_reduce_top_work(bn) : euclid_step_work(bn);
    return 2 * bn + 2 * cofactor_room(bn) + max_size(nat_div_work(an, bn), steps);
}

/* The numbers are a mod b and b, and M's second row is (u, v). In the end
 * gcd = v*a = -u*a modulo b, and u + v = b/gcd. */
static void take_cofactor(gcd_result *result, const matrix *m)
{
    const mp_digit *u = m->entry[0][0], *v = m->entry[0][1];
    const bool take_u = nat_compare(u, m->n, v, m->n) == MP_LT;
    result->cofactor = take_u ? u : v;
    result->cofactor_n = nat_trim(result->cofactor, m->n);
    result->cofactor_negative = take_u && result->cofactor_n > 0;
}

/* The gcd divides both numbers, and only the first can be 0. */
static bool gcd_is_shorter(const euclid *e, size_t least)
{
    const size_t first_n = nat_trim(e->x[0], e->n);
    return (first_n > 0 && first_n < least) || nat_trim(e->x[1], e->n) < least;
}

/* A half-gcd of the digits above this cut takes off a quarter of all n, or if that is less, enough
 * to pass below `least` <= n digits. */
static size_t gcd_cut(size_t n, size_t least)
{
    const size_t top = 2 * (n - least) + 8;
    return top < n / 2 ? n - top : n / 2;
}

gcd_result nat_gcd(gcd_goal goal, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                   size_t least, mp_digit *work)
{
    jacobi_state symbol;
    euclid e = {.n = bn, .m = {.rows = goal == GCD_COFACTOR, .n = 1}};
    for (unsigned i = 0; i < 2; i++) {
        e.x[i] = set_aside(&work, bn);
        e.m.entry[0][i] = set_aside(&work, cofactor_room(bn));
        e.m.entry[0][i][0] = (mp_digit)i;
    }
    nat_mod(e.x[0], a, an, b, bn, work);
    nat_copy(e.x[1], b, bn);
    symbol = (jacobi_state){{(unsigned)(e.x[0][0] % 4), (unsigned)(b[0] % 4)}, 1, 0};
    e.symbol = goal == GCD_JACOBI ? &symbol : NULL;

    /* If b divides a, no step is made, and b is left as the gcd. */
    const size_t recursive_from = switch_at()->gcd_recursive;
    const bool by_halving = goal != GCD_COFACTOR && nat_trim(e.x[0], bn) > 0;
    const size_t binary_below = by_halving ? min_size(switch_at()->gcd_lehmer, recursive_from) : 0;
    do {
        if (least > 1 && gcd_is_shorter(&e, least)) {
            return (gcd_result){.gcd_n = 0};
        }
    } while (e.n >= binary_below &&
             ((e.n >= recursive_from && euclid_reduce_top(&e, gcd_cut(e.n, least), work)) ||
              euclid_step(&e, 0, work)));
    if (e.n < binary_below) {
        binary_gcd(&e);
    }
    gcd_result result = {.gcd = e.x[1], .gcd_n = e.n};
    take_cofactor(&result, &e.m);
    result.jacobi = e.n == 1 && e.x[1][0] == 1 ? 1 - 2 * (int)(symbol.flips % 2) : 0;
    return result;
}

bool nat_invert(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                mp_digit *work)
{
    if (b[0] % 2 == 0 && (an == 0 || a[0] % 2 == 0)) {
        return false;
    }
    const gcd_result found = nat_gcd(GCD_COFACTOR, a, an, b, bn, 0, work);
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
