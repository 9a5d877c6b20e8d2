/* What a long job spends before its early exit: no table, and no thread's share of the work. */
#include "heap.h"
#include "powers.h"

TEST(early_exit_of_a_long_job_comes_before_tables_and_threads, EACH_RING)
{
    enum { N = 4, MILLION = 1000000 };
    draw_powers(N, 100, 200, true);
    mpz_ui_pow_ui(given.modulus, 3 * 5, 120);
    mpz_set_ui(given.base[0], 3);
    mpz_set_ui(given.base[N - 1], 5);
    load_powers();
    for (size_t i = 0; i < N; i++) {
        assert_int_equal(mp_mul_2d(&given.exps[i], MILLION, &given.exps[i]), MP_OKAY);
    }
    heap.ceiling = 1 << 14;
    for (int threads = 1; threads <= 2; threads++) {
        mp_exp_report report;
        const mp_exp_options options = {MP_ALGORITHM_YLL, 3, .threads = threads};
        expect_product_of_powers(mp_multiexptmod_with(given.bases, given.exps, N, &given.m,
                                                      &given.result, &options, &report),
                                 &given.result);
        assert_true(report.exited_early && report.squarings + report.multiplications < 16);
    }
    clear_powers();
}
