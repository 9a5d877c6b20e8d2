/* The Jacobi and Kronecker symbols. */
#include "api/integer.h"
#include "nat/gcd.h"

int mp_jacobi(const mp_int *a, const mp_int *n, int *c)
{
    if (!is_positive(n) || mp_iseven(n)) {
        return MP_VAL;
    }
    scratch s;
    mp_digit *work = scratch_open(&s, nat_gcd_work(length_of(a), length_of(n)));
    if (work == NULL) {
        return MP_MEM;
    }
    const int symbol =
        nat_gcd(GCD_JACOBI, a->dp, length_of(a), n->dp, length_of(n), 0, work).jacobi;
    scratch_close(&s);
    /* (-1/n) = -1 just when n = 3 (mod 4). */
    *c = is_negative(a) && n->dp[0] % 4 == 3 ? -symbol : symbol;
    return MP_OKAY;
}

/* The symbol is multiplicative in n. (a/-1) is the sign of a, and (a/2) is 0 for an even a, and -1
 * just when a = 3 or 5 (mod 8). */
int mp_kronecker(const mp_int *a, const mp_int *n, int *c)
{
    if (mp_iszero(n) || (mp_iseven(a) && mp_iseven(n))) {
        *c = bits_of(a) == 1;
        return MP_OKAY;
    }
    const int twos = mp_trailing_zeros(n);
    const bool by_twos = twos % 2 == 1 && (a->dp[0] % 8 == 3 || a->dp[0] % 8 == 5);
    const bool by_signs = is_negative(a) && is_negative(n);
    const mp_int magnitude = integer_view(n->dp, length_of(n), false);
    mp_int odd = {0};
    int err, symbol;
    if ((err = mp_div_2d(&magnitude, twos, &odd, NULL)) == MP_OKAY &&
        (err = mp_jacobi(a, &odd, &symbol)) == MP_OKAY) {
        *c = by_twos != by_signs ? -symbol : symbol;
    }
    mp_clear(&odd);
    return err;
}
