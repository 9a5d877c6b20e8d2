#include "suites.h"

#include <math.h>

#include "compare/comparison.h"

/* Arbuthnot (1710): more boys than girls in 82 years of 82, with a chance of 1 in 2^82. The others
 * are entries of any table of the binomial distribution with p = 1/2. */
static void the_sign_test_gives_published_values(void **state)
{
    (void)state;
    assert_true(fabs(sign_test(82, 82) * 4.836e24 - 1) < 1e-3);
    assert_true(fabs(sign_test(8, 10) - 0.0547) < 5e-5);
    assert_true(fabs(sign_test(10, 12) - 0.0193) < 5e-5);
    assert_true(fabs(sign_test(15, 20) - 0.0207) < 5e-5);
    assert_true(fabs(sign_test(0, 48) - 1) < 1e-12);
}

/* Judges trials of which `over` show 5% and the rest no change, against a threshold of 2%. */
static bool judge(struct change *change, size_t over, int look, size_t case_count)
{
    double ratios[MAX_TRIALS];
    size_t count = (size_t)FIRST_TRIALS << (look - 1);
    for (size_t i = 0; i < count; i++) {
        ratios[i] = i < over ? 1.05 : 1;
    }
    return judge_trials(change, ratios, count, look, 0.02, case_count);
}

static void a_case_fails_only_when_measured_again(void **state)
{
    (void)state;
    struct change change;
    assert_true(judge(&change, 12, 1, 1));
    assert_int_equal(change.verdict, VERDICT_WITHIN);
    assert_false(judge(&change, 24, 2, 1));
    assert_int_equal(change.verdict, VERDICT_SLOWER);
    assert_true(change.ratio == 1.05 && change.looks == 2);
}

static void outliers_clear(void **state)
{
    (void)state;
    struct change change;
    assert_false(judge(&change, 2, 1, 1));
    assert_false(change.is_in_doubt);
    assert_true(judge(&change, 3, 1, 1));
}

/* Of 48 trials, 23 with 5% leave the median at no change, 24 at 2.5% and 25 at 5%. */
static void doubt_fails_beyond_twice_the_threshold(void **state)
{
    (void)state;
    for (size_t over = 23; over <= 25; over++) {
        struct change change;
        assert_false(judge(&change, over, MAX_LOOKS, 1));
        assert_true(change.is_in_doubt);
        assert_int_equal(change.verdict, over == 25 ? VERDICT_SLOWER : VERDICT_WITHIN);
    }
}

static void noise_does_not_fail_a_threshold_of_zero(void **state)
{
    (void)state;
    double ratios[MAX_TRIALS];
    for (size_t i = 0; i < MAX_TRIALS; i++) {
        ratios[i] = i < 25 ? 1.005 : 0.995;
    }
    struct change change;
    judge_trials(&change, ratios, MAX_TRIALS, MAX_LOOKS, 0, 1);
    assert_true(change.is_in_doubt);
    assert_int_equal(change.verdict, VERDICT_WITHIN);
}

/* 20 or more of 24 have a chance of 0.00077, which lies between 0.5% / 2 / 3 and 0.5% / 2 / 4. */
static void more_cases_need_more_evidence(void **state)
{
    (void)state;
    struct change change;
    judge(&change, 20, 2, 3);
    assert_int_equal(change.verdict, VERDICT_SLOWER);
    assert_true(judge(&change, 20, 2, 4));
    assert_int_equal(change.verdict, VERDICT_WITHIN);
}

int test_sign_test(void)
{
    const struct CMUnitTest sign[] = {
        cmocka_unit_test(the_sign_test_gives_published_values),
        cmocka_unit_test(a_case_fails_only_when_measured_again),
        cmocka_unit_test(outliers_clear),
        cmocka_unit_test(doubt_fails_beyond_twice_the_threshold),
        cmocka_unit_test(noise_does_not_fail_a_threshold_of_zero),
        cmocka_unit_test(more_cases_need_more_evidence),
    };
    return cmocka_run_group_tests(sign, NULL, NULL);
}
