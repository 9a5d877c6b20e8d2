/* Chinese remaindering, in a balanced tree of merges. */
#include "api/integer.h"

/* x = residue (mod modulus), with the residue in [0, modulus). */
typedef struct {
    mp_int residue, modulus;
} congruence;

static void congruence_clear(congruence *c)
{
    mp_clear(&c->residue);
    mp_clear(&c->modulus);
}

/* Narrows a so that it implies b, and overwrites b. With g = gcd(m1, m2) = s m1 (mod m2), the sum
 * r1 + m1 t is r2 modulo m2 just when g divides r2 - r1 and t = s (r2 - r1)/g (mod m2/g). */
static int merge(congruence *a, congruence *b)
{
    mp_int *t = &b->residue, *growth = &b->modulus;
    mp_int g = {0}, s = {0}, rest = {0};
    int err;
    if ((err = mp_xgcd(&a->modulus, &b->modulus, &g, &s, NULL)) == MP_OKAY &&
        (err = mp_sub(&b->residue, &a->residue, t)) == MP_OKAY &&
        (err = mp_div(t, &g, t, &rest)) == MP_OKAY &&
        (err = mp_iszero(&rest) ? MP_OKAY : MP_VAL) == MP_OKAY &&
        (err = mp_div(&b->modulus, &g, growth, NULL)) == MP_OKAY &&
        (err = mp_mulmod(t, &s, growth, t)) == MP_OKAY &&
        (err = mp_mul(t, &a->modulus, t)) == MP_OKAY &&
        (err = mp_add(&a->residue, t, &a->residue)) == MP_OKAY) {
        err = mp_mul(&a->modulus, growth, &a->modulus);
    }
    mp_clear(&g);
    mp_clear(&s);
    mp_clear(&rest);
    return err;
}

/* Merges n >= 1 congruences into *all. The recursion is log2(n) deep. */
static int solve(const mp_int *residues, const mp_int *moduli, size_t n, congruence *all)
{
    int err;
    if (n == 1) {
        err = mp_mod(residues, moduli, &all->residue);
        return err != MP_OKAY ? err : mp_copy(moduli, &all->modulus);
    }
    const size_t half = n / 2;
    congruence upper = {{0}, {0}};
    if ((err = solve(residues, moduli, half, all)) == MP_OKAY &&
        (err = solve(residues + half, moduli + half, n - half, &upper)) == MP_OKAY) {
        err = merge(all, &upper);
    }
    congruence_clear(&upper);
    return err;
}

/* The lcm of n >= 1 moduli, in a balanced tree. */
static int lcm_of_all(const mp_int *moduli, size_t n, mp_int *lcm)
{
    if (n <= 2) {
        return n == 1 ? mp_copy(moduli, lcm) : mp_lcm(&moduli[0], &moduli[1], lcm);
    }
    const size_t half = n / 2;
    mp_int upper = {0};
    int err;
    if ((err = lcm_of_all(moduli, half, lcm)) == MP_OKAY &&
        (err = lcm_of_all(moduli + half, n - half, &upper)) == MP_OKAY) {
        err = mp_lcm(lcm, &upper, lcm);
    }
    mp_clear(&upper);
    return err;
}

/* Returns MP_VAL unless the moduli are positive and their lcm is within the size limit. The lcm
 * needs no cofactors, and mp_lcm refuses as early as it can, so this runs before any merge. */
static int check_moduli(const mp_int *moduli, size_t n)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < n; i++) {
        if (!is_positive(&moduli[i])) {
            return MP_VAL;
        }
        bits += bits_of(&moduli[i]);
    }
    mp_int lcm = {0};
    const int err = bits > MP_MAX_BITS ? lcm_of_all(moduli, n, &lcm) : MP_OKAY;
    mp_clear(&lcm);
    return err;
}

int mp_crt(const mp_int *residues, const mp_int *moduli, size_t n, mp_int *r, mp_int *m)
{
    int err = r == m && r != NULL ? MP_VAL : check_moduli(moduli, n);
    if (err != MP_OKAY) {
        return err;
    }
    congruence all = {{0}, {0}};
    if ((err = mp_init(&all.residue)) == MP_OKAY && (err = mp_init(&all.modulus)) == MP_OKAY) {
        err = n == 0 ? mp_set_u64(&all.modulus, 1) : solve(residues, moduli, n, &all);
    }
    if (err == MP_OKAY && r != NULL) {
        mp_exch(r, &all.residue);
    }
    if (err == MP_OKAY && m != NULL) {
        mp_exch(m, &all.modulus);
    }
    congruence_clear(&all);
    return err;
}
