#include "suites.h"

#include <math.h>

#include "common.h"
#include "distributions.h"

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

/* Fisher and Yates, table III: degrees of freedom, then t for two-sided 5%, 1% and 0.1%. */
static void student_quantiles_match_the_table(void **state)
{
    (void)state;
    static const double levels[] = {0.05, 0.01, 0.001};
    static const double table[][4] = {
        {1, 12.706, 63.657, 636.619}, {3, 3.182, 5.841, 12.924}, {4, 2.776, 4.604, 8.610},
        {5, 2.571, 4.032, 6.869},     {10, 2.228, 3.169, 4.587}, {20, 2.086, 2.845, 3.850},
        {30, 2.042, 2.750, 3.646},    {60, 2.000, 2.660, 3.460}, {120, 1.980, 2.617, 3.373}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        for (size_t j = 0; j < COUNT_OF(levels); j++) {
            assert_near(student_quantile(1 - levels[j] / 2, table[i][0]), table[i][j + 1], 5e-4);
        }
    }
}

/* Beyond the tables: one, two and four degrees have closed forms, and many degrees have Fisher's
 * expansion about the normal deviate (Abramowitz and Stegun, 26.7.5). */
static void student_quantiles_hold_far_into_the_tail(void **state)
{
    (void)state;
    for (int digits = 1; digits <= 9; digits++) {
        const double p = pow(10, -digits);
        const double root = sqrt(4 * p * (1 - p));
        assert_near(student_quantile(p, 1) * tan(M_PI * p), -1, 1e-9);
        assert_near(student_quantile(p, 2) * root / (M_SQRT2 * (1 - 2 * p)), -1, 1e-9);
        assert_near(student_quantile(p, 4) / (2 * sqrt(cos(acos(root) / 3) / root - 1)), -1, 1e-9);

        const double z = normal_quantile(1 - p);
        const double first = (pow(z, 3) + z) / 4;
        const double second = (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / 96;
        assert_near(student_quantile(1 - p, 1000), z + first / 1e3 + second / 1e6, 1e-5);
    }
}

int test_distributions(void)
{
    const struct CMUnitTest distributions[] = {
        cmocka_unit_test(normal_quantiles_match_the_tables),
        cmocka_unit_test(student_quantiles_match_the_table),
        cmocka_unit_test(student_quantiles_hold_far_into_the_tail),
    };
    return cmocka_run_group_tests(distributions, NULL, NULL);
}
