/* Modular exponentiation. */
#include "api/modulus.h"

#include "exp/sliding.h"
#include "nat/gcd.h"

static exponent magnitude_of(const mp_int *e)
{
    return (exponent){e->dp, bits_of(e)};
}

static size_t power_work(const ring *r, const mp_int *a, const mp_int *e)
{
    const size_t invert_work = is_negative(e) ? nat_gcd_work(r->n, r->n) : 0;
    return r->element_size + max_size(max_size(integer_residue_work(a, r->n), invert_work),
                                      sliding_work(r, magnitude_of(e)));
}

static int power(const ring *r, const mp_int *a, const mp_int *e, mp_int *result, mp_digit *work)
{
    mp_digit *x = take(&work, r->element_size);
    if (e->used == 0) {
        x[0] = nat_bits(r->m, r->n) > 1;
        return integer_assign(result, x, 1, false);
    }
    integer_residue(x, a, r->m, r->n, work);
    if (is_negative(e) && !nat_invert(x, x, nat_trim(x, r->n), r->m, r->n, work)) {
        return MP_VAL;
    }
    r->enter(r, x, x, work);
    sliding_power(r, x, magnitude_of(e), work);
    r->leave(r, x, x, work);
    return integer_assign(result, x, r->n, false);
}

int mp_exptmod(const mp_int *a, const mp_int *e, const mp_int *m, mp_int *r)
{
    if (!is_positive(m)) {
        return MP_VAL;
    }
    ring home;
    ring_plan_fastest(&home, m->dp, length_of(m));
    scratch s;
    mp_digit *work = scratch_open(&s, home.constants_size + power_work(&home, a, e));
    if (work == NULL) {
        return MP_MEM;
    }
    mp_digit *constants = take(&work, home.constants_size);
    home.prepare(&home, constants, work);
    const int err = power(&home, a, e, r, work);
    scratch_close(&s);
    return err;
}

int mp_exptmod_d(const mp_int *a, mp_digit e, const mp_int *m, mp_int *r)
{
    const mp_int whole = integer_view(&e, 1, false);
    return mp_exptmod(a, &whole, m, r);
}

int mp_modulus_exptmod(const mp_int *a, const mp_int *e, const mp_modulus *modulus, mp_int *r)
{
    scratch s;
    mp_digit *work = scratch_open(&s, power_work(&modulus->ring, a, e));
    if (work == NULL) {
        return MP_MEM;
    }
    const int err = power(&modulus->ring, a, e, r, work);
    scratch_close(&s);
    return err;
}
