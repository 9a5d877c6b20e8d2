/* Single operations modulo m. */
#include "api/integer.h"

#include "nat/div.h"
#include "nat/gcd.h"
#include "nat/mul.h"

size_t integer_residue_work(const mp_int *a, size_t n)
{
    return length_of(a) < n ? 0 : nat_div_work(length_of(a), n);
}

void integer_residue(mp_digit *r, const mp_int *a, const mp_digit *m, size_t n, mp_digit *work)
{
    nat_mod(r, a->dp, length_of(a), m, n, work);
    if (is_negative(a) && nat_trim(r, n) > 0) {
        nat_sub(r, m, n, r, n);
    }
}

typedef enum { MODULAR_ADD, MODULAR_SUB, MODULAR_MUL } modular_operation;

/* (x, n) = x op y mod m, for x and y in [0, m). y may be x. */
static void operate(modular_operation operation, mp_digit *x, const mp_digit *y, const mp_digit *m,
                    size_t n, mp_digit *work)
{
    if (operation == MODULAR_ADD) {
        if (nat_add(x, x, n, y, n) != 0 || nat_compare(x, n, m, n) != MP_LT) {
            nat_sub(x, x, n, m, n);
        }
    } else if (operation == MODULAR_SUB) {
        if (nat_sub(x, x, n, y, n) != 0) {
            nat_add(x, x, n, m, n);
        }
    } else {
        const size_t xn = max_size(nat_trim(x, n), 1);
        const size_t yn = max_size(nat_trim(y, n), 1);
        mp_digit *product = take(&work, 2 * n);
        nat_mul(product, x, xn, y, yn, work);
        nat_mod(x, product, xn + yn, m, n, work);
    }
}

/* The operands are reduced first, so that no step passes the size limit. */
static int reduce_and_operate(modular_operation operation, const mp_int *a, const mp_int *b,
                              const mp_int *m, mp_int *r)
{
    if (!is_positive(m)) {
        return MP_VAL;
    }
    const size_t n = length_of(m);
    const size_t reduce_work = max_size(integer_residue_work(a, n), integer_residue_work(b, n));
    const size_t mul_work = 2 * n + max_size(nat_mul_work(n, n), nat_div_work(2 * n, n));
    scratch s;
    mp_digit *work =
        scratch_open(&s, 2 * n + max_size(reduce_work, operation == MODULAR_MUL ? mul_work : 0));
    if (work == NULL) {
        return MP_MEM;
    }
    mp_digit *x = take(&work, n);
    mp_digit *y = take(&work, n);
    integer_residue(x, a, m->dp, n, work);
    if (b != a) {
        integer_residue(y, b, m->dp, n, work);
    }
    operate(operation, x, b == a ? x : y, m->dp, n, work);
    const int err = integer_assign(r, x, n, false);
    scratch_close(&s);
    return err;
}

int mp_addmod(const mp_int *a, const mp_int *b, const mp_int *m, mp_int *r)
{
    return reduce_and_operate(MODULAR_ADD, a, b, m, r);
}

int mp_submod(const mp_int *a, const mp_int *b, const mp_int *m, mp_int *r)
{
    return reduce_and_operate(MODULAR_SUB, a, b, m, r);
}

int mp_mulmod(const mp_int *a, const mp_int *b, const mp_int *m, mp_int *r)
{
    return reduce_and_operate(MODULAR_MUL, a, b, m, r);
}

int mp_sqrmod(const mp_int *a, const mp_int *m, mp_int *r)
{
    return mp_mulmod(a, a, m, r);
}

int mp_invmod(const mp_int *a, const mp_int *m, mp_int *r)
{
    if (!is_positive(m)) {
        return MP_VAL;
    }
    const size_t n = length_of(m);
    scratch s;
    mp_digit *work = scratch_open(&s, n + max_size(integer_residue_work(a, n), nat_gcd_work(n, n)));
    if (work == NULL) {
        return MP_MEM;
    }
    mp_digit *x = take(&work, n);
    integer_residue(x, a, m->dp, n, work);
    const bool found = nat_invert(x, x, nat_trim(x, n), m->dp, n, work);
    const int err = found ? integer_assign(r, x, n, false) : MP_VAL;
    scratch_close(&s);
    return err;
}
