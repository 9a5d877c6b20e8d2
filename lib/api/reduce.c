/* Barrett's reduction with a reciprocal that the caller keeps. Exponentiation has its own, in
 * ring/barrett.c. */
#include "api/integer.h"

int mp_reduce_setup(mp_int *mu, const mp_int *m)
{
    if (!is_positive(m) || 2 * length_of(m) >= MAX_DIGITS) {
        return MP_VAL;
    }
    mp_int power = {0};
    int err = mp_2expt(&power, 2 * m->used * DIGIT_BITS);
    if (err == MP_OKAY) {
        err = mp_div(&power, m, mu, NULL);
    }
    mp_clear(&power);
    return err;
}

/* rest = x - q*m for Barrett's estimate q = floor(floor(x / B^(k-1)) mu / B^(k+1)), then less m
 * up to twice: q falls short of the quotient by no more (Handbook of Applied Cryptography 14.42).
 */
static int barrett_remainder(const mp_int *x, const mp_int *m, const mp_int *mu, mp_int *rest)
{
    int err;
    if ((err = mp_div_2d(x, (m->used - 1) * DIGIT_BITS, rest, NULL)) != MP_OKAY ||
        (err = mp_mul(rest, mu, rest)) != MP_OKAY) {
        return err;
    }
    mp_rshd(rest, m->used + 1);
    if ((err = mp_mul(rest, m, rest)) == MP_OKAY) {
        err = mp_sub(x, rest, rest);
    }
    for (int i = 0; i < 2 && err == MP_OKAY && mp_cmp(rest, m) != MP_LT; i++) {
        err = mp_sub(rest, m, rest);
    }
    return err;
}

int mp_reduce(mp_int *x, const mp_int *m, const mp_int *mu)
{
    if (!is_positive(m)) {
        return MP_VAL;
    }
    /* `rest` is congruent to x whatever x and mu are, so if a wrong mu leaves it out of range, a
     * division still gives the right answer. */
    mp_int rest = {0};
    int err = barrett_remainder(x, m, mu, &rest);
    if (err == MP_OKAY) {
        const bool in_range = !is_negative(&rest) && mp_cmp(&rest, m) == MP_LT;
        err = in_range ? mp_copy(&rest, x) : mp_mod(&rest, m, x);
    } else if (err == MP_VAL) {
        err = mp_mod(x, m, x); /* a product would pass the size limit */
    }
    mp_clear(&rest);
    return err;
}
