#include "suites.h"

#include "cases.h"

static void assert_bits(const mpz_t number, long bits)
{
    assert_int_equal(mpz_sgn(number) == 0 ? 0 : mpz_sizeinbase(number, 2), bits);
}

static void check_sizes(enum op op, enum parity parity, long lambda)
{
    long k = op == OP_EXPTMOD ? 131 - lambda : 0;
    struct operands o;
    operands_init(&o, &(struct bench_case){op, RACE_PLAIN, parity, lambda, k}, 1, 0);
    assert_bits(o.x, op == OP_DIV ? 2 * lambda : lambda);
    assert_bits(o.y, op == OP_MUL || op == OP_DIV || op == OP_GCD ? lambda : k);
    if (operations[op].has_modulus || op == OP_JACOBI) {
        assert_bits(o.m, lambda);
        assert_int_equal(mpz_odd_p(o.m), parity == MODULUS_ODD);
        assert_true(lambda == 2 || mpz_cmp(o.x, o.m) < 0);
    }
    assert_true(op != OP_INVMOD || mpz_invert(o.y, o.x, o.m));
    operands_clear(&o);
}

static void operands_have_exactly_their_bits(void **state)
{
    (void)state;
    for (enum op op = 0; op < OP_COUNT; op++) {
        for (long lambda = 2; lambda <= 130; lambda++) {
            check_sizes(op, MODULUS_ODD, lambda);
            if (operations[op].has_modulus) {
                check_sizes(op, MODULUS_EVEN, lambda);
            }
        }
    }
}

static bool same_as_first(enum race race, uint64_t seed, size_t set)
{
    struct bench_case bench_case = {OP_EXPTMOD, RACE_PLAIN, MODULUS_ODD, 256, 64};
    struct operands first, other;
    operands_init(&first, &bench_case, 1, 0);
    bench_case.race = race;
    operands_init(&other, &bench_case, seed, set);
    bool same = mpz_cmp(first.x, other.x) == 0;
    assert_int_equal(mpz_cmp(first.y, other.y) == 0, same);
    assert_int_equal(mpz_cmp(first.m, other.m) == 0, same);
    operands_clear(&first);
    operands_clear(&other);
    return same;
}

static void operands_follow_seed_and_set_but_not_race(void **state)
{
    (void)state;
    assert_true(same_as_first(RACE_PREPARED, 1, 0));
    assert_false(same_as_first(RACE_PLAIN, 2, 0));
    assert_false(same_as_first(RACE_PLAIN, 1, 1));
}

int test_operands(void)
{
    const struct CMUnitTest operands[] = {
        cmocka_unit_test(operands_have_exactly_their_bits),
        cmocka_unit_test(operands_follow_seed_and_set_but_not_race),
    };
    return cmocka_run_group_tests(operands, NULL, NULL);
}
