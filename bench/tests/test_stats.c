#include "suites.h"

#include <gmp.h>
#include <math.h>

#include "base/common.h"
#include "base/stats.h"
#include "tune/tuner.h"

/* The rank is one more than the critical value of the sign test, two-sided at 5%, as tabulated by
 * Dixon and Mood, "The statistical sign test" (1946). */
static void ranks_match_the_sign_test_table(void **state)
{
    (void)state;
    static const size_t critical[][2] = {{6, 0},   {8, 0},   {9, 1},   {10, 1},  {12, 2},
                                         {15, 3},  {17, 4},  {20, 5},  {25, 7},  {30, 9},
                                         {40, 13}, {50, 17}, {75, 28}, {100, 39}};
    for (size_t i = 0; i < COUNT_OF(critical); i++) {
        assert_int_equal(median_interval_rank(critical[i][0]), critical[i][1] + 1);
    }
    assert_int_equal(median_interval_rank(5), 0);
}

/* The largest j with 40 * (C(n,0) + ... + C(n,j-1)) <= 2^n, in integers. */
static size_t exact_rank(size_t count)
{
    mpz_t left, term;
    mpz_inits(left, term, NULL);
    mpz_setbit(left, count);
    size_t rank = 0;
    for (;; rank++) {
        mpz_bin_uiui(term, count, rank);
        mpz_submul_ui(left, term, 40);
        if (mpz_sgn(left) < 0) {
            break;
        }
    }
    mpz_clears(left, term, NULL);
    return rank;
}

static void ranks_match_exact_arithmetic(void **state)
{
    (void)state;
    for (size_t count = 1; count < 6000; count += 1 + count / 200 * 50) {
        assert_int_equal(median_interval_rank(count), exact_rank(count));
    }
}

static void summary_ignores_an_outlier(void **state)
{
    (void)state;
    double even[] = {17, 11, 9000, 14, 12, 19, 13, 16, 15, 18};
    struct summary summary = summarise(even, COUNT_OF(even));
    assert_true(summary.median == 15.5 && summary.minimum == 11);
    assert_true(summary.low == 12 && summary.high == 19);

    double odd[] = {7, 1, 6, 2, 5, 3, 4};
    summary = summarise(odd, COUNT_OF(odd));
    assert_true(summary.median == 4 && summary.low == 1 && summary.high == 7);
}

static void noise_is_a_wide_interval_or_a_distant_minimum(void **state)
{
    (void)state;
    assert_false(is_noisy(&(struct summary){.median = 100, .minimum = 81, .low = 98, .high = 102}));
    assert_true(is_noisy(&(struct summary){.median = 100, .minimum = 97, .low = 98, .high = 104}));
    assert_true(is_noisy(&(struct summary){.median = 100, .minimum = 79, .low = 99, .high = 101}));
}

/* Newcombe, "Interval estimation for the difference between independent proportions" (Statistics
 * in Medicine, 1998), method 10: 56/70 - 48/80 and 9/10 - 3/10, from Wilson's intervals. */
static void differences_match_newcombes_examples(void **state)
{
    (void)state;
    static const struct estimate examples[][3] = {
        {{0.8, 0.69183, 0.87695}, {0.6, 0.49045, 0.70038}, {0.2, 0.0524, 0.3339}},
        {{0.9, 0.59585, 0.98212}, {0.3, 0.10779, 0.60322}, {0.6, 0.1705, 0.8090}}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct estimate found = difference(examples[i][0], examples[i][1]);
        assert_true(fabs(found.value - examples[i][2].value) < 1e-12);
        assert_true(fabs(found.low - examples[i][2].low) < 6e-5);
        assert_true(fabs(found.high - examples[i][2].high) < 6e-5);
    }
}

/* Dunn, "Multiple comparisons among means" (1961): the 5% table at infinite degrees of freedom. */
static void widening_matches_dunns_table(void **state)
{
    (void)state;
    static const struct {
        size_t count;
        double deviate;
    } table[] = {{1, 1.96}, {2, 2.24}, {5, 2.58}, {10, 2.81}, {20, 3.02}, {50, 3.29}, {100, 3.48}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        assert_true(fabs(1.96 * simultaneous_widening(table[i].count) - table[i].deviate) < 5e-3);
    }
}

static void a_cut_survives_outliers_and_needs_a_gain(void **state)
{
    (void)state;
    /* The new algorithm wins from 64 on; the machine stalled at 8 and at 256. */
    struct contest noisy[] = {{1024, 0.3}, {4, -0.3},  {8, 5},    {16, -0.3}, {32, -0.2},
                              {64, 0.2},   {128, 0.3}, {256, -5}, {512, 0.3}};
    assert_int_equal(best_cut(noisy, COUNT_OF(noisy)), 64);
    struct contest level[] = {{4, -0.1}, {8, 0.001}, {16, 0}};
    assert_int_equal(best_cut(level, COUNT_OF(level)), 0);
    struct contest always[] = {{4, 0.1}, {4, 0.1}, {8, 0.2}};
    assert_int_equal(best_cut(always, COUNT_OF(always)), 4);
}

static void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance)) {
        fail_msg("%.12g is not within %g of %.12g", value, tolerance, expected);
    }
}

/* The last line of Fisher and Yates's table of t (Statistical Tables, table III), and their normal
 * deviates for very small two-sided probabilities (table I). */
static void normal_quantiles_match_the_tables(void **state)
{
    (void)state;
    static const double usual[][2] = {{0.1, 1.645}, {0.05, 1.960}, {0.01, 2.576}, {0.001, 3.291}};
    static const double far[][2] = {
        {1e-4, 3.89059}, {1e-5, 4.41717}, {1e-6, 4.89164}, {1e-7, 5.32672}, {1e-9, 6.10941}};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        assert_near(normal_quantile(1 - usual[i][0] / 2), usual[i][1], 5e-4);
    }
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        assert_near(normal_quantile(1 - far[i][0] / 2), far[i][1], 5e-6);
        assert_near(normal_quantile(far[i][0] / 2), -far[i][1], 5e-6);
    }
    assert_near(normal_quantile(0.5), 0, 1e-15);
}

int test_stats(void)
{
    const struct CMUnitTest stats[] = {
        cmocka_unit_test(ranks_match_the_sign_test_table),
        cmocka_unit_test(ranks_match_exact_arithmetic),
        cmocka_unit_test(normal_quantiles_match_the_tables),
        cmocka_unit_test(summary_ignores_an_outlier),
        cmocka_unit_test(noise_is_a_wide_interval_or_a_distant_minimum),
        cmocka_unit_test(differences_match_newcombes_examples),
        cmocka_unit_test(widening_matches_dunns_table),
        cmocka_unit_test(a_cut_survives_outliers_and_needs_a_gain),
    };
    return cmocka_run_group_tests(stats, NULL, NULL);
}
