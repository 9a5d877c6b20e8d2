/* Modular arithmetic, Barrett reduction, and the prepared modulus with its residues. */
#include "heap.h"
#include "trial.h"

static bool has_inverse(mpz_srcptr a, mpz_srcptr m)
{
    mpz_t g;
    mpz_init(g);
    mpz_gcd(g, a, m);
    bool coprime = mpz_cmp_ui(g, 1) == 0;
    mpz_clear(g);
    return is_positive(m) && coprime;
}

static bool has_power(mpz_srcptr a, mpz_srcptr e, mpz_srcptr m)
{
    return is_negative(e) ? has_inverse(a, m) : is_positive(m);
}

static void barrett_constant(mpz_ptr mu, mpz_srcptr m)
{
    mpz_ui_pow_ui(mu, 2, 2 * digits_of(m) * MP_DIGIT_BIT);
    mpz_fdiv_q(mu, mu, m);
}

/* Goes on after a bad modulus, which mp_reduce must refuse by itself. */
static int mp_reduce_after_setup(mp_int *x, const mp_int *m)
{
    mp_int mu;
    int status = mp_init(&mu);
    if (status == MP_OKAY) {
        status = mp_reduce_setup(&mu, m) == MP_MEM ? MP_MEM : mp_reduce(x, m, &mu);
        mp_clear(&mu);
    }
    return status;
}

static int mp_reduce_mu_itself(const mp_int *m, mp_int *r)
{
    mp_int mu;
    int status = mp_init(&mu);
    if (status == MP_OKAY) {
        if ((status = mp_reduce_setup(&mu, m)) == MP_OKAY &&
            (status = mp_reduce(&mu, m, &mu)) == MP_OKAY) {
            mp_exch(&mu, r);
        }
        mp_clear(&mu);
    }
    return status;
}

static int mp_modulus_exptmod_once(const mp_int *a, const mp_int *e, const mp_int *m, mp_int *r)
{
    mp_modulus *modulus = NULL;
    int status = mp_modulus_new(m, &modulus);
    expect((status == MP_OKAY) == (modulus != NULL), "mp_modulus_new's result belies its status");
    if (status == MP_OKAY) {
        status = mp_modulus_exptmod(a, e, modulus, r);
    }
    mp_modulus_free(modulus);
    return status;
}

/* Takes x = a and y = b to x = a^48 b^32, by every way in which a product's arguments can coincide.
 */
static void multiply_in_every_pattern(mp_residue *x, mp_residue *y, mp_residue *z)
{
    size_t requests = heap.requests;
    assert_int_equal(mp_residue_mul(x, y, z), MP_OKAY); /* z = a b */
    assert_int_equal(mp_residue_mul(x, z, x), MP_OKAY); /* x = a^2 b */
    assert_int_equal(mp_residue_mul(z, x, x), MP_OKAY); /* x = a^3 b^2 */
    assert_int_equal(mp_residue_mul(x, x, y), MP_OKAY); /* y = a^6 b^4 */
    assert_int_equal(mp_residue_mul(y, y, y), MP_OKAY); /* y = a^12 b^8 */
    assert_int_equal(mp_residue_sqr(y, x), MP_OKAY);    /* x = a^24 b^16 */
    assert_int_equal(mp_residue_sqr(x, x), MP_OKAY);    /* x = a^48 b^32 */
    expect(heap.requests == requests, "a product of residues allocated");
}

static int mp_residue_products(const mp_int *a, const mp_int *b, const mp_int *m, mp_int *r)
{
    mp_modulus *modulus = NULL;
    mp_residue *x = NULL, *y = NULL, *z = NULL;
    int status;
    if ((status = mp_modulus_new(m, &modulus)) == MP_OKAY &&
        (status = mp_residue_new(modulus, &x)) == MP_OKAY &&
        (status = mp_residue_new(modulus, &y)) == MP_OKAY &&
        (status = mp_residue_new(modulus, &z)) == MP_OKAY &&
        (status = mp_residue_set(x, a)) == MP_OKAY && (status = mp_residue_set(y, b)) == MP_OKAY) {
        multiply_in_every_pattern(x, y, z);
        status = mp_residue_get(x, r);
    }
    mp_residue_free(x);
    mp_residue_free(y);
    mp_residue_free(z);
    mp_modulus_free(modulus);
    return status;
}

/* (a^3 b^2)^16 */
static void residue_products(mpz_ptr x, mpz_srcptr a, mpz_srcptr b, mpz_srcptr m)
{
    mpz_mul(x, a, b);
    mpz_powm_ui(x, x, 2, m);
    mpz_mul(x, x, a);
    mpz_powm_ui(x, x, 16, m);
}

FUNCTION(mp_mod, (A, B, X), "am>z", is_positive(b), mpz_mod(x, a, b))
FUNCTION(mp_mod_d, (A, WORD(1), MACHINE), "ad>d", is_positive(b), mpz_mod(x, a, b))
FUNCTION(mp_addmod, (A, B, C, X), "aam>z", is_positive(c), (mpz_add(x, a, b), mpz_mod(x, x, c)))
FUNCTION(mp_submod, (A, B, C, X), "aam>z", is_positive(c), (mpz_sub(x, a, b), mpz_mod(x, x, c)))
FUNCTION(mp_mulmod, (A, B, C, X), "aam>z", is_positive(c), (mpz_mul(x, a, b), mpz_mod(x, x, c)))
FUNCTION(mp_sqrmod, (A, B, X), "am>z", is_positive(b), mpz_powm_ui(x, a, 2, b))
FUNCTION(mp_invmod, (A, B, X), "am>z", has_inverse(a, b), mpz_invert(x, a, b))
FUNCTION(mp_exptmod, (A, B, C, X), "aeM>z", has_power(a, b, c), mpz_powm(x, a, b, c))
FUNCTION(mp_exptmod_d, (A, WORD(1), C, X), "adM>z", is_positive(c), mpz_powm(x, a, b, c))

FUNCTION(mp_reduce_setup, (X, A), "m>z", is_positive(a), barrett_constant(x, a))
FUNCTION(mp_reduce_after_setup, (X, B), "am>p", is_positive(b), mpz_mod(x, a, b))
FUNCTION(mp_reduce_mu_itself, (A, X), "m>z", is_positive(a),
         (barrett_constant(x, a), mpz_mod(x, x, a)))

FUNCTION(mp_modulus_exptmod_once, (A, B, C, X), "aeM>z", has_power(a, b, c), mpz_powm(x, a, b, c))
FUNCTION(mp_residue_products, (A, B, C, X), "aaM>z", is_positive(c), residue_products(x, a, b, c))

/* A modulus of 1000 bits. The integer that it was made from is gone: it must have kept a copy. */
static mp_modulus *new_modulus(void)
{
    mp_int m;
    mp_modulus *modulus;
    mpz_ui_pow_ui(operand[2], 3, 630);
    init_from(&m, operand[2], 0);
    assert_int_equal(mp_modulus_new(&m, &modulus), MP_OKAY);
    mp_clear(&m);
    return modulus;
}

/* A residue of this value; for 0, as mp_residue_new leaves it. */
static mp_residue *new_residue(const mp_modulus *modulus, mp_digit value)
{
    mp_residue *x;
    mp_int a;
    assert_int_equal(mp_residue_new(modulus, &x), MP_OKAY);
    assert_int_equal(mp_init(&a), MP_OKAY);
    mp_set(&a, value);
    assert_true(value == 0 || mp_residue_set(x, &a) == MP_OKAY);
    mp_clear(&a);
    return x;
}

static void expect_residue(const mp_residue *x, long value)
{
    mp_int r;
    assert_int_equal(mp_init(&r), MP_OKAY);
    assert_int_equal(mp_residue_get(x, &r), MP_OKAY);
    expect_small_integer("the residue", &r, value);
    mp_clear(&r);
}

TEST(mp_residue_starts_at_zero_and_outlasts_a_failed_set, EACH_RING)
{
    mp_modulus *modulus = new_modulus();
    mp_residue *zero = new_residue(modulus, 0), *x = new_residue(modulus, 5);
    expect_residue(zero, 0);

    mp_int a;
    mpz_pow_ui(operand[0], operand[2], 3);
    mpz_ui_sub(operand[0], 9, operand[0]);
    init_from(&a, operand[0], 0);
    int status = MP_MEM;
    for (size_t request = 1; status == MP_MEM; request++) {
        heap.refuse_request = heap.requests + request;
        status = mp_residue_set(x, &a);
        heap.refuse_request = 0;
        expect_residue(x, status == MP_MEM ? 5 : 9);
    }
    mp_clear(&a);
    mp_residue_free(zero);
    mp_residue_free(x);
    mp_modulus_free(modulus);
}

TEST(mp_residue_of_another_modulus_is_refused, EACH_RING)
{
    mp_modulus *ours = new_modulus(), *theirs = new_modulus();
    mp_residue *x = new_residue(ours, 5), *stranger = new_residue(theirs, 7);
    assert_int_equal(mp_residue_mul(stranger, x, x), MP_VAL);
    assert_int_equal(mp_residue_mul(x, stranger, x), MP_VAL);
    assert_int_equal(mp_residue_mul(x, x, stranger), MP_VAL);
    assert_int_equal(mp_residue_sqr(x, stranger), MP_VAL);
    expect_residue(x, 5);
    expect_residue(stranger, 7);
    mp_residue_free(x);
    mp_residue_free(stranger);
    mp_modulus_free(ours);
    mp_modulus_free(theirs);
}

TEST(mp_modulus_outlasts_a_change_of_kernel, EACH_RING)
{
    mp_modulus *modulus = new_modulus();
    mp_residue *x = new_residue(modulus, 5);
    for (mp_kernel kernel = MP_KERNEL_PORTABLE; mp_kernel_name(kernel) != NULL; kernel++) {
        mp_cap_kernel(kernel);
        mp_residue *y = new_residue(modulus, 7);
        assert_int_equal(mp_residue_mul(x, y, y), MP_OKAY);
        expect_residue(y, 35);
        mp_residue_free(y);
    }
    mp_residue_free(x);
    mp_modulus_free(modulus);
}
