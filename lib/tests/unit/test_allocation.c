/* Refused allocations, where the rows of function.h do not reach. allocation.bats sees to it that
 * no public function is left out. Scratch of any size is refused in the 16-bit build. */
#include "heap.h"
#include "powers.h"
#include "trial.h"

enum { EXPONENT_BITS = 9 };

/* ---- Powers ---- */

static mp_modulus *modulus;
static mp_fixed_bases *table;
static mp_exp_options options;
static mp_exp_report report;

static int kept_report(int status)
{
    expect(status != MP_MEM || report.window == UNTOUCHED, "the report changed despite MP_MEM");
    report.window = UNTOUCHED;
    return status;
}

static int plain(void)
{
    return mp_multiexptmod(given.bases, given.exps, given.n, &given.m, &given.result);
}

static int with_options(void)
{
    return kept_report(mp_multiexptmod_with(given.bases, given.exps, given.n, &given.m,
                                            &given.result, &options, &report));
}

static int prepared(void)
{
    return kept_report(mp_modulus_multiexptmod(given.bases, given.exps, given.n, modulus,
                                               &given.result, &options, &report));
}

static int secret(void)
{
    return given.n == 1
               ? mp_exptmod_ct(given.bases, given.exps, &given.m, &given.result)
               : mp_multiexptmod_ct(given.bases, given.exps, given.n, &given.m, &given.result);
}

static int from_the_table(void)
{
    return mp_fixed_bases_exptmod(table, given.exps, &given.result);
}

static int make_modulus(void)
{
    const int status = mp_modulus_new(&given.m, &modulus);
    expect((status == MP_OKAY) == (modulus != NULL), "the modulus belies the status");
    return status;
}

static int make_table(void)
{
    const int status =
        mp_fixed_bases_new(given.bases, given.n, EXPONENT_BITS, SIZE_MAX, modulus, &table);
    expect((status == MP_OKAY) == (table != NULL), "the table belies the status");
    return status;
}

/* Checks a call under every refusal, then resets the result: UNTOUCHED, with no room to spare. */
static void check_power(int (*call)(void))
{
    expect_product_of_powers(survive_every_refusal(call), &given.result);
    assert_int_equal(mp_set_i64(&given.result, UNTOUCHED), MP_OKAY);
    assert_int_equal(mp_shrink(&given.result), MP_OKAY);
}

static void check_powers(size_t n, size_t bits, bool odd)
{
    draw_powers(n, bits, EXPONENT_BITS, odd);
    load_powers();
    modulus = NULL;
    table = NULL;
    report.window = UNTOUCHED;
    assert_int_equal(survive_every_refusal(make_modulus), MP_OKAY);
    assert_int_equal(survive_every_refusal(make_table), MP_OKAY);
    check_power(plain);
    check_power(from_the_table);
    if (odd) {
        check_power(secret);
    }
    for (mp_algorithm algorithm = 0; algorithm <= MP_ALGORITHM_PIPPENGER; algorithm++) {
        options = (mp_exp_options){.algorithm = algorithm};
        check_power(algorithm % 2 == odd ? with_options : prepared);
    }
    mp_fixed_bases_free(table);
    mp_modulus_free(modulus);
    clear_powers();
}

TEST(powers_survive_every_refusal, EACH_KERNEL)
{
    for (size_t i = 0; i < 4; i++) {
        for (size_t digits = 1; digits <= 64; digits *= 4) {
            check_powers(1 + i / 2, digits * MP_DIGIT_BIT, i % 2);
        }
    }
}

/* ---- Paths that the operands of a row seldom take ---- */

static void check_named(const char *name)
{
    expect(check_failures(function_named(name)), "the case is outside the domain of %s", name);
}

/* Both methods for a root, and both halves of the test, on integers that have to grow. */
TEST(primes_survive_every_refusal, ONCE)
{
    mpz_ptr a = operand[0], p = operand[1];
    for (unsigned long residue = 1; residue < 4; residue += 2) {
        random_natural(p, 5 * 64);
        do {
            mpz_nextprime(p, p);
        } while (mpz_fdiv_ui(p, 4) != residue);
        mpz_urandomm(a, generator, p);
        mpz_powm_ui(a, a, 2, p);
        check_named("mp_sqrtmod");
    }
    mpz_sub_ui(a, p, 2);
    check_named("mp_next_prime");
    mpz_add_ui(a, p, 2);
    check_named("mp_prev_prime");
}

/* Which step of the doubling outgrows its integer depends on the index. */
TEST(mp_fibonacci_survives_every_refusal_as_it_grows, ONCE)
{
    for (unsigned long n = 300; n < 1500; n++) {
        mpz_set_ui(operand[0], n);
        check_named("mp_fibonacci");
    }
}
