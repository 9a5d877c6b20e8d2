/* The squarings and multiplications that a multi-exponentiation reports, against the formulas;
 * what the selector makes of them; and the early exit. */
#include "kernel/constants.h"
#include "kernel/kernel.h"
#include "powers.h"

static mp_exp_report count(mp_exp_options options)
{
    mp_exp_report report;
    load_powers();
    expect_product_of_powers(mp_multiexptmod_with(given.bases, given.exps, given.n, &given.m,
                                                  &given.result, &options, &report),
                             &given.result);
    clear_powers();
    return report;
}

static double products(mp_exp_report report)
{
    return (double)(report.squarings + report.multiplications);
}

static void set_uniform_exponents(size_t k)
{
    for (size_t i = 0; i < given.n; i++) {
        mpz_urandomb(given.exponent[i], generator, k - 1);
        mpz_setbit(given.exponent[i], k - 1);
    }
}

typedef struct {
    double squarings, multiplications;
} formula;

/* For exponents of k bits, where w divides k. Per bit, `windows` is how often one exponent starts a
 * window, `joint` how often the n together do, and `fields` how often a fixed one is not 0. */
static formula formula_for(mp_algorithm algorithm, int n, int w, int k, bool all_ones)
{
    const double entries = 1 << n * w, even = 1 << n * (w - 1), odd = (1 << (w - 1)) - 1;
    const double windows = k / (w + (all_ones ? 0.0 : 1.0));
    const double joint = k / (w + (all_ones ? 0.0 : 1.0 / ((1 << n) - 1)));
    const double fields = (double)k / w * (all_ones ? 1 : 1 - 1.0 / (1 << w));
    switch (algorithm) {
    case MP_ALGORITHM_SEPARATE:
        return (formula){n * (k - w + (w > 1)), n * (odd + windows) - 1};
    case MP_ALGORITHM_INTERLEAVE:
        return (formula){k - w + n * (w > 1), n * (odd + windows) - 1};
    case MP_ALGORITHM_KARY:
        return (formula){k - w + even - 1,
                         entries - even - n + (double)k / w * (all_ones ? 1 : 1 - 1 / entries) - 1};
    case MP_ALGORITHM_YLL:
        return (formula){k - w + n * (w > 1), entries - even - n + joint - 1};
    default: /* A window costs a product per base, and one less than its largest value. */
        return (formula){k - w, n * fields + (double)k / w * ((1 << w) - 2) - 1};
    }
}

static void expect_near(const char *what, mp_exp_report report, double counted, double due,
                        double tolerance)
{
    expect(counted >= due * (1 - tolerance) && counted <= due * (1 + tolerance),
           "algorithm %d, window %d: %.0f %s, not %.0f", report.algorithm, report.window, counted,
           what, due);
}

/* Exponents of all ones meet the formulas exactly, and uniform ones on average. */
TEST(counted_operations_follow_the_formulas, ONCE)
{
    enum { K = 12000 };
    for (int i = 0; i < 2 * 3 * 4; i++) {
        const bool all_ones = i % 2;
        const int n = 1 + i / 2 % 3, w = 1 + i / 6;
        draw_powers(n, 20, K, true);
        set_uniform_exponents(K);
        for (int j = 0; j < n && all_ones; j++) {
            mpz_ui_pow_ui(given.exponent[j], 2, K);
            mpz_sub_ui(given.exponent[j], given.exponent[j], 1);
        }
        /* With few bases, most of Pippenger's buckets stay empty. */
        const mp_algorithm last = all_ones ? MP_ALGORITHM_PIPPENGER : MP_ALGORITHM_INTERLEAVE;
        for (mp_algorithm algorithm = MP_ALGORITHM_SEPARATE; algorithm <= last; algorithm++) {
            const mp_exp_report done = count((mp_exp_options){algorithm, w, .no_early_exit = 1});
            const formula due = formula_for(algorithm, n, w, K, all_ones);
            expect_near("squarings", done, (double)done.squarings, due.squarings,
                        all_ones ? 0 : 0.001);
            expect_near("multiplications", done, (double)done.multiplications, due.multiplications,
                        all_ones ? 0 : 0.05);
        }
    }
    draw_powers(MAX_POWERS, 20, 240, true);
    set_uniform_exponents(240);
    const mp_exp_report done =
        count((mp_exp_options){MP_ALGORITHM_PIPPENGER, 5, .no_early_exit = 1});
    expect_near("multiplications", done, (double)done.multiplications,
                MAX_POWERS * 48 * (1 - 1.0 / 32) + 48 * 30 - 1, 0.02);
}

/* With a long modulus, time is products; so the model must come near the fewest of them. */
TEST(auto_needs_about_the_fewest_products, ONCE)
{
    static const size_t shapes[][3] = {{1, 300, 300}, {2, 64, 64}, {2, 600, 600}, {2, 600, 40},
                                       {3, 600, 600}, {5, 300, 9}, {12, 64, 64},  {250, 16, 16}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        const size_t n = shapes[i][0];
        draw_powers(n, 12 * MP_DIGIT_BIT, 1, true);
        set_uniform_exponents(shapes[i][2]);
        given.n = 1;
        set_uniform_exponents(shapes[i][1]);
        given.n = n;
        const mp_exp_report chosen = count((mp_exp_options){.no_early_exit = 1});
        for (mp_algorithm algorithm = MP_ALGORITHM_KARY; algorithm <= MP_ALGORITHM_PIPPENGER;
             algorithm++) {
            for (int w = 1; w <= 6 && (algorithm > MP_ALGORITHM_YLL || n * w <= 9); w++) {
                const mp_exp_report other =
                    count((mp_exp_options){algorithm, w, .no_early_exit = 1});
                expect(products(chosen) <= 1.05 * products(other),
                       "algorithm %d, window %d: %.0f products; auto took %.0f", algorithm, w,
                       products(other), products(chosen));
            }
        }
    }
}

TEST(sliding_window_widens_at_its_thresholds, ONCE)
{
    static const size_t longest[] = SLIDING_WIDTH_BITS;
    for (size_t i = 0; i < 2 * COUNT(longest); i++) {
        draw_powers(1, 200, 1, true);
        mpz_ui_pow_ui(given.exponent[0], 2, longest[i / 2] + i % 2);
        mpz_sub_ui(given.exponent[0], given.exponent[0], 1);
        assert_int_equal(count((mp_exp_options){0}).window, 1 + i / 2 + i % 2);
    }
    mpz_set_ui(given.exponent[0], 65537);
    assert_true(products(count((mp_exp_options){.no_early_exit = 1})) == 17);
}

static mp_exp_report count_small(unsigned long base, unsigned long e, unsigned long m)
{
    given.n = 1;
    mpz_set_ui(given.base[0], base);
    mpz_set_ui(given.exponent[0], e);
    mpz_set_ui(given.modulus, m);
    return count((mp_exp_options){0});
}

TEST(early_exit_on_the_cases_of_its_note, EACH_RING)
{
    const mp_exp_report zero = count_small(294, 98725745, 98);
    assert_true(zero.exited_early && products(zero) == 0 && mpz_sgn(given.product) == 0);
    assert_false(count_small(2945, 98725745, 98).exited_early);
    assert_int_equal(mpz_get_ui(given.product), 59);
    assert_false(count_small(294, 98725745, 985).exited_early);
    assert_int_equal(mpz_get_ui(given.product), 4);
}

/* Modulo 2^twos 3^100 5^60, neither 42^e nor 55^f is ever 0, but their product soon is. */
static void set_vanishing_pair(size_t k, size_t twos)
{
    given.n = 2;
    mpz_ui_pow_ui(given.modulus, 3, 100);
    mpz_ui_pow_ui(given.product, 5, 60);
    mpz_mul(given.modulus, given.modulus, given.product);
    mpz_mul_2exp(given.modulus, given.modulus, twos);
    mpz_set_ui(given.base[0], 42);
    mpz_set_ui(given.base[1], 55);
    set_uniform_exponents(k);
}

TEST(early_exit_fires_in_every_algorithm_and_ring, EACH_RING)
{
    enum { K = 400, TABLES = 20, MILLION = 1000000 };
    _Static_assert(K < 9 * LOOK_AHEAD_ODDS, "the chain itself must find this 0");
    for (mp_reduction kind = MP_REDUCTION_BARRETT; kind <= MP_REDUCTION_SPLIT; kind++) {
        if (kind == MP_REDUCTION_MONTGOMERY52 && kernel_current()->ring == NULL) {
            continue;
        }
        const size_t twos = kind == MP_REDUCTION_SPLIT ? 70 : 0;
        for (mp_algorithm algorithm = 0; algorithm <= MP_ALGORITHM_PIPPENGER; algorithm++) {
            set_vanishing_pair(K, twos);
            if (algorithm == MP_ALGORITHM_SEPARATE) {
                mpz_set_ui(given.base[0], 30); /* it meets the second base only at the end */
            }
            mp_exp_report done = count((mp_exp_options){algorithm, 2, kind, .no_early_exit = 0});
            assert_true(done.exited_early && products(done) < TABLES + 3 * SQUARINGS_PER_LOOK);
            done = count((mp_exp_options){algorithm, 2, kind, .no_early_exit = 1});
            assert_true(!done.exited_early && products(done) > K);

            /* GMP would take the million steps, so it sees only the first K. */
            set_vanishing_pair(K, twos);
            load_powers();
            assert_int_equal(mp_mul_2d(&given.exps[0], MILLION, &given.exps[0]), MP_OKAY);
            const mp_exp_options options = {.algorithm = algorithm, .reduction = kind};
            expect_product_of_powers(mp_multiexptmod_with(given.bases, given.exps, 2, &given.m,
                                                          &given.result, &options, &done),
                                     &given.result);
            assert_true(done.exited_early && products(done) <= 12);
            clear_powers();
        }
    }
}

/* One factor of 5 too few: looking ahead must not take that for 0. */
TEST(early_exit_looks_ahead_exactly, EACH_RING)
{
    for (unsigned long i = 0; i < 8; i++) {
        const unsigned long fives = 58 + i / 2;
        set_vanishing_pair(16 * LOOK_AHEAD_ODDS, i % 2 * 70);
        mpz_set_ui(given.exponent[1], fives);
        const mp_exp_report done = count((mp_exp_options){0});
        assert_int_equal(done.exited_early, fives >= 60);
        assert_int_equal(products(done) < 20, fives >= 60);
    }
}

/* A number that is 0 modulo only the odd part, or only the power of two, is not 0. */
TEST(early_exit_needs_both_parts_of_an_even_modulus, EACH_RING)
{
    for (unsigned long base = 2; base <= 15; base += 13) {
        set_vanishing_pair(400, 70);
        given.n = 1;
        mpz_set_ui(given.base[0], base);
        assert_false(count((mp_exp_options){.reduction = MP_REDUCTION_SPLIT}).exited_early);
    }
}

TEST(a_short_pair_gets_shamirs_trick_up_to_its_threshold, EACH_RING)
{
    for (size_t longer = 0; longer <= 1; longer++) {
        draw_powers(2, 2 * MP_DIGIT_BIT, SHAMIR_EXPONENT_BITS + longer, true);
        assert_int_equal(count((mp_exp_options){0}).algorithm,
                         longer ? MP_ALGORITHM_INTERLEAVE : MP_ALGORITHM_KARY);
    }
}
