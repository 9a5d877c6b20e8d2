/* Common divisors and multiples. */
#include "api/integer.h"

#include "nat/gcd.h"

/* g = gcd(a, b) and, if x is not NULL, the least x with a*x = g (mod b). If that is wanted, both
 * are temporaries, since an error can leave one changed. */
static int gcd_and_cofactor(const mp_int *a, const mp_int *b, mp_int *g, mp_int *x)
{
    if (b->used == 0) {
        const int err = x == NULL ? MP_OKAY : mp_set_i64(x, mp_cmp_z(a));
        return err != MP_OKAY ? err : mp_abs(a, g);
    }
    scratch s;
    mp_digit *work = scratch_open(&s, nat_gcd_work(length_of(a), length_of(b)));
    if (work == NULL) {
        return MP_MEM;
    }
    const gcd_result found = nat_gcd(x == NULL ? GCD_ALONE : GCD_COFACTOR, a->dp, length_of(a),
                                     b->dp, length_of(b), work);
    int err = integer_assign(g, found.gcd, found.gcd_n, false);
    if (err == MP_OKAY && x != NULL) {
        const bool negative = found.cofactor_negative != is_negative(a);
        err = integer_assign(x, found.cofactor, found.cofactor_n, negative);
    }
    scratch_close(&s);
    return err;
}

int mp_gcd(const mp_int *a, const mp_int *b, mp_int *c)
{
    /* The work space goes by the second operand. */
    return a->used < b->used ? gcd_and_cofactor(b, a, c, NULL) : gcd_and_cofactor(a, b, c, NULL);
}

int mp_lcm(const mp_int *a, const mp_int *b, mp_int *c)
{
    if (a->used == 0 || b->used == 0) {
        mp_zero(c);
        return MP_OKAY;
    }
    mp_int factor = {0};
    int err;
    if ((err = mp_gcd(a, b, &factor)) == MP_OKAY &&
        (err = mp_div(a, &factor, &factor, NULL)) == MP_OKAY &&
        (err = mp_mul(&factor, b, c)) == MP_OKAY) {
        c->sign = MP_ZPOS;
    }
    mp_clear(&factor);
    return err;
}

/* y = (g - a*x) / b, or 0 if b is. */
static int other_cofactor(const mp_int *a, const mp_int *b, const mp_int *g, const mp_int *x,
                          mp_int *y)
{
    int err;
    if ((err = mp_mul(a, x, y)) != MP_OKAY || (err = mp_sub(g, y, y)) != MP_OKAY) {
        return err;
    }
    return b->used == 0 ? MP_OKAY : mp_div(y, b, y, NULL);
}

int mp_xgcd(const mp_int *a, const mp_int *b, mp_int *g, mp_int *x, mp_int *y)
{
    if ((g != NULL && (g == x || g == y)) || (x != NULL && x == y)) {
        return MP_VAL;
    }
    mp_int *const outputs[3] = {g, x, y};
    mp_int results[3];
    int err = mp_init_array(results, 3);
    if (err != MP_OKAY) {
        return err;
    }
    err = gcd_and_cofactor(a, b, &results[0], &results[1]);
    if (err == MP_OKAY && y != NULL) {
        err = other_cofactor(a, b, &results[0], &results[1], &results[2]);
    }
    for (size_t i = 0; i < 3 && err == MP_OKAY; i++) {
        if (outputs[i] != NULL) {
            mp_exch(outputs[i], &results[i]);
        }
    }
    mp_clear_array(results, 3);
    return err;
}
