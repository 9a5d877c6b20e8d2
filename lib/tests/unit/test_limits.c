/* The size limit, and counts at the ends of int. The heap refuses large blocks here, so MP_VAL
 * shows a refusal before any work, and MP_MEM that the library would have gone ahead. */
#include "heap.h"
#include "numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CEILING = 1 << 16, KEPT = -99, MAX_DIGITS = MP_MAX_BITS / MP_DIGIT_BIT };

static mp_int a, b, result;

static void begin(int64_t a_value, int64_t b_value)
{
    heap.ceiling = CEILING;
    assert_true(mp_init(&a) == MP_OKAY && mp_set_i64(&a, a_value) == MP_OKAY);
    assert_true(mp_init(&b) == MP_OKAY && mp_set_i64(&b, b_value) == MP_OKAY);
    assert_true(mp_init(&result) == MP_OKAY && mp_set_i64(&result, KEPT) == MP_OKAY);
}

static void end(void)
{
    mp_clear(&a);
    mp_clear(&b);
    mp_clear(&result);
}

static void expect_error(const char *call, int status, int due)
{
    expect(status == due, "%s gives %d, not %d", call, status, due);
    expect(heap.refused == (due == MP_MEM), "%s asked for a large block", call);
    expect_small_integer(call, &result, KEPT);
    heap.refused = false;
}

static void expect_result(const char *call, int status, long value)
{
    expect(status == MP_OKAY, "%s gives %d", call, status);
    expect_small_integer(call, &result, value);
}

#define REFUSED(call) expect_error(#call, call, MP_VAL)
#define ATTEMPTED(call) expect_error(#call, call, MP_MEM)
#define GIVES(call, value) expect_result(#call, call, value)

TEST(size_limit_of_shifts_is_exact, ONCE)
{
    begin(5, 0);
    mp_int fresh;
    ATTEMPTED(mp_init_size(&fresh, MAX_DIGITS));
    REFUSED(mp_init_size(&fresh, MAX_DIGITS + 1));
    REFUSED(mp_init_size(&fresh, INT_MAX));
    ATTEMPTED(mp_2expt(&result, MP_MAX_BITS - 1));
    REFUSED(mp_2expt(&result, MP_MAX_BITS));
    REFUSED(mp_2expt(&result, INT_MAX));
    ATTEMPTED(mp_mul_2d(&a, MP_MAX_BITS - 3, &result));
    REFUSED(mp_mul_2d(&a, MP_MAX_BITS - 2, &result));
    REFUSED(mp_mul_2d(&a, INT_MAX, &result));
    ATTEMPTED(mp_lshd(&result, MAX_DIGITS - 1));
    REFUSED(mp_lshd(&result, MAX_DIGITS));
    REFUSED(mp_lshd(&result, INT_MAX));
    end();
}

TEST(size_limit_of_powers, ONCE)
{
    begin(2, MP_MAX_BITS - 1);
    ATTEMPTED(mp_expt(&a, &b, &result));
    assert_int_equal(mp_add_d(&b, 1, &b), MP_OKAY);
    REFUSED(mp_expt(&a, &b, &result));

    /* 3^e passes the limit at e = 677,455,665. */
    mp_set(&a, 3);
    assert_int_equal(mp_set_u64(&b, 670000000), MP_OKAY);
    ATTEMPTED(mp_expt(&a, &b, &result));
    assert_int_equal(mp_set_u64(&b, 680000000), MP_OKAY);
    REFUSED(mp_expt(&a, &b, &result));

    /* Exponents whose low word is 0, or whose product with a length wraps around. */
    for (int bits = 30; bits <= 130; bits++) {
        assert_int_equal(mp_2expt(&b, bits), MP_OKAY);
        REFUSED(mp_expt(&a, &b, &result));
    }
#if MP_DIGIT_BIT >= 32
    REFUSED(mp_expt_d(&a, MP_DIGIT_MAX, &result));
    REFUSED(mp_expt_d(&a, MP_DIGIT_MAX / 2 + 1, &result));
#endif
    end();
}

/* By Stirling's and Binet's formulas, the last that fit are 44,787,927! and F(1,546,639,296).
 * The two binomials are within three bits of the limit, on either side. */
TEST(size_limit_of_counting, ONCE)
{
    begin(MP_MAX_BITS + 14, MP_MAX_BITS / 2 + 7);
    ATTEMPTED(mp_factorial(44787927, &result));
    REFUSED(mp_factorial(44787928, &result));
    REFUSED(mp_factorial(INT_MAX, &result));
    REFUSED(mp_fibonacci(1546639297, &result));
    REFUSED(mp_fibonacci(INT_MAX, &result));
    REFUSED(mp_fibonacci(INT_MIN, &result));
    ATTEMPTED(mp_fibonacci(1546639296, &result));

    ATTEMPTED(mp_binomial(&a, &b, &result));
    assert_int_equal(mp_add_d(&a, 4, &a), MP_OKAY);
    REFUSED(mp_binomial(&a, &b, &result));
    for (int bits = 27; bits <= 130; bits++) {
        assert_true(mp_2expt(&a, 2 * bits) == MP_OKAY && mp_2expt(&b, bits) == MP_OKAY);
        REFUSED(mp_binomial(&a, &b, &result));
        assert_int_equal(mp_neg(&a, &a), MP_OKAY);
        REFUSED(mp_binomial(&a, &b, &result));
    }
    mp_set(&b, 1);
    assert_int_equal(mp_neg(&b, &b), MP_OKAY);
    GIVES(mp_binomial(&b, &a, &result), 0);
    assert_int_equal(mp_neg(&a, &a), MP_OKAY);
    GIVES(mp_binomial(&b, &a, &result), 1);
    GIVES(mp_binomial(&a, &a, &result), 1);
    end();
}

/* log2 C(2^70, k) is 70k - log2(k!): 2^30 - 6.7 for this k, and 2^30 + 38.9 for the next. The terms
 * alone have half as many bits again. */
TEST(size_limit_of_binomials_applies_to_the_result, ONCE)
{
    begin(0, 22846933);
    assert_int_equal(mp_2expt(&a, 70), MP_OKAY);
    ATTEMPTED(mp_binomial(&a, &b, &result));
    assert_int_equal(mp_add_d(&b, 1, &b), MP_OKAY);
    REFUSED(mp_binomial(&a, &b, &result));
    end();
}

/* A source may not be asked for anything before the size is checked. */
TEST(size_limit_of_random_numbers, ONCE)
{
    begin(0, 0);
    ATTEMPTED(mp_random_bits(MP_MAX_BITS, NULL, NULL, &result));
    REFUSED(mp_random_bits(MP_MAX_BITS + 1, NULL, NULL, &result));
    REFUSED(mp_random_prime(MP_MAX_BITS + 1, NULL, NULL, &result));
    end();
}

TEST(size_limit_spares_small_results_of_huge_counts, ONCE)
{
    begin(-5, 0);
    GIVES(mp_mul_2d(&b, INT_MAX, &result), 0);
    GIVES(mp_lshd(&result, INT_MAX), 0);
    GIVES(mp_mul_2d(&a, INT_MIN, &result), -5);
    GIVES(mp_lshd(&result, INT_MIN), -5);
    GIVES((mp_rshd(&result, INT_MIN), MP_OKAY), -5);
    GIVES((mp_rshd(&result, INT_MAX), MP_OKAY), 0);
    GIVES(mp_mod_2d(&a, INT_MAX, &result), -5);
    GIVES(mp_div_2d(&a, INT_MAX, &result, NULL), 0);
    GIVES(mp_fdiv_2d(&a, INT_MAX, &result), -1);
    assert_int_equal(mp_test_bit(&a, INT_MAX), 1);
    assert_int_equal(mp_test_bit(&a, INT_MIN), 0);

    for (long base = -1; base <= 1; base++) {
        assert_int_equal(mp_set_i64(&a, base), MP_OKAY);
        assert_int_equal(mp_2expt(&b, 200), MP_OKAY);
        GIVES(mp_expt(&a, &b, &result), base * base);
        assert_int_equal(mp_add_d(&b, 1, &b), MP_OKAY);
        GIVES(mp_expt(&a, &b, &result), base);
        GIVES(mp_expt_d(&a, MP_DIGIT_MAX, &result), base);
    }
    end();
}

/* 2^(bits - 1), for use as an input only. Its pages are never written, so they cost nothing. */
static mp_int huge_power(int bits)
{
    int digits = (bits + MP_DIGIT_BIT - 1) / MP_DIGIT_BIT;
    mp_digit *dp = calloc((size_t)digits, sizeof *dp);
    expect(dp != NULL, "no room for %d bits", bits);
    dp[digits - 1] = (mp_digit)1 << (bits - 1) % MP_DIGIT_BIT;
    return (mp_int){.used = digits, .alloc = digits, .sign = MP_ZPOS, .dp = dp};
}

TEST(size_limit_of_products, ONCE)
{
    begin(2, 0);
    mp_int half = huge_power(MP_MAX_BITS / 2), over_half = huge_power(MP_MAX_BITS / 2 + 1);
    mp_int full = huge_power(MP_MAX_BITS);
    assert_int_equal(mp_count_bits(&full), MP_MAX_BITS);
    ATTEMPTED(mp_sqr(&half, &result));
    ATTEMPTED(mp_mul(&half, &over_half, &result));
    half.dp[half.used - 1] = MP_DIGIT_MAX;
    over_half.dp[over_half.used - 2] = MP_DIGIT_MAX;
    REFUSED(mp_mul(&half, &over_half, &result));
    REFUSED(mp_sqr(&over_half, &result));
    REFUSED(mp_mul(&over_half, &over_half, &result));
    REFUSED(mp_mul(&full, &full, &result));
    REFUSED(mp_mul(&full, &a, &result));
    REFUSED(mp_mul_d(&full, 2, &result));
    REFUSED(mp_mul_2(&full, &result));
    REFUSED(mp_expt_d(&full, 4, &result));
    GIVES(mp_mul(&full, &b, &result), 0);
    free(half.dp);
    free(over_half.dp);
    free(full.dp);
    end();
}

/* A power of two and an odd number share nothing. */
TEST(size_limit_of_common_multiples, ONCE)
{
    begin(0, 0);
    mp_int moduli[] = {huge_power(MP_MAX_BITS / 2 + 9), huge_power(MP_MAX_BITS / 2)};
    const mp_int residues[] = {a, b};
    moduli[1].dp[0] = 1;
    REFUSED(mp_lcm(&moduli[0], &moduli[1], &result));
    REFUSED(mp_lcm(&moduli[1], &moduli[0], &result));
    REFUSED(mp_crt(residues, moduli, 2, &result, NULL));
    moduli[1].dp[0] = 0;
    ATTEMPTED(mp_lcm(&moduli[0], &moduli[1], &result));
    ATTEMPTED(mp_crt(residues, moduli, 2, &result, NULL));
    free(moduli[0].dp);
    free(moduli[1].dp);
    end();
}

/* Only the carry tells that a sum is too long, so it may be computed first. One width is enough
 * for a test that writes 128 MiB. */
#if MP_DIGIT_BIT == 64
TEST(size_limit_of_sums, ONCE)
{
    begin(0, 0);
    heap.ceiling = 0;
    mp_int full = huge_power(MP_MAX_BITS);
    REFUSED(mp_add(&full, &full, &result));
    free(full.dp);
    end();
}

TEST(reduction_needs_no_product_past_the_size_limit, ONCE)
{
    begin(0, 7);
    heap.ceiling = 0;
    assert_int_equal(mp_2expt(&result, MP_MAX_BITS - 1), MP_OKAY);
    assert_int_equal(mp_reduce_setup(&a, &b), MP_OKAY);
    GIVES(mp_reduce(&result, &b, &a), 1 << (MP_MAX_BITS - 1) % 3);
    end();
}

/* 2^(2^30 - 1) + 4 is 0 modulo 12, and 5 modulo 7. */
TEST(lcm_and_xgcd_need_no_product_past_the_size_limit, ONCE)
{
    begin(0, 12);
    heap.ceiling = 0;
    mp_int full = huge_power(MP_MAX_BITS);
    full.dp[0] = 4;
    assert_int_equal(mp_lcm(&full, &b, &a), MP_OKAY);
    assert_int_equal(mp_cmp(&a, &full), MP_EQ);

    /* x is 3, and y = (1 - 3 full)/7. */
    mp_set(&b, 7);
    GIVES(mp_xgcd(&full, &b, NULL, &result, &a), 3);
    assert_int_equal(mp_count_bits(&a), MP_MAX_BITS - 2);
    assert_true(a.sign == MP_NEG && a.dp[0] * 7 == 3 * 4 - 1);
    free(full.dp);
    end();
}

TEST(size_limit_of_input, ONCE)
{
    enum { BYTES = MP_MAX_BITS / 8 + 1, CHARACTERS = MP_MAX_BITS / 6 + 2 };
    begin(0, 0);
    unsigned char *input = calloc(CHARACTERS + 1, 1);
    expect(input != NULL, "no room for the input");
    input[0] = input[1] = 1;
    ATTEMPTED(mp_read_unsigned_bin(&result, input, BYTES - 1));
    REFUSED(mp_read_unsigned_bin(&result, input, BYTES));
    REFUSED(mp_read_signed_bin(&result, input, BYTES + 1));
    memset(input, '1', CHARACTERS);
    REFUSED(mp_read_radix(&result, (char *)input, 64));
    free(input);
    end();
}
#endif
