/* Random numbers. Library and oracle read the same bytes, so results must match at every width. */
#include "trial.h"

#include <string.h>

/* The top bytes of Knuth's MMIX generator. The context is its state. */
static int stream(void *context, unsigned char *bytes, size_t size)
{
    uint64_t *state = context;
    for (size_t i = 0; i < size; i++) {
        *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        bytes[i] = (unsigned char)(*state >> 56);
    }
    return MP_OKAY;
}

static void draw(mpz_ptr x, size_t bits, uint64_t *state)
{
    const size_t size = (bits + 7) / 8;
    unsigned char *bytes = test_malloc(size + 1);
    stream(state, bytes, size);
    mpz_import(x, size, 1, 1, 0, 0, bytes);
    mpz_fdiv_r_2exp(x, x, bits);
    test_free(bytes);
}

static void draw_below(mpz_ptr x, mpz_srcptr n, uint64_t state)
{
    do {
        draw(x, bits_of(n), &state);
    } while (mpz_cmp(x, n) >= 0);
}

/* The operand seeds the stream, and chooses a size at which a search is short. */
static int prime_bits(mpz_srcptr seed)
{
    return (int)(mpz_get_si(seed) % 41);
}

static void draw_prime(mpz_ptr x, size_t bits, uint64_t state)
{
    do {
        draw(x, bits, &state);
        mpz_setbit(x, bits - 1);
        if (bits > 2) {
            mpz_setbit(x, 0);
        }
    } while (mpz_probab_prime_p(x, 25) == 0);
}

#define STATE(seed) (&(uint64_t){word_of(seed)})

FUNCTION(mp_random_bits, (WORD(0), stream, STATE(VALUE(0)), X), "b>z", !is_negative(a),
         draw(x, mpz_get_ui(a), STATE(a)))
FUNCTION(mp_random_below, (A, stream, STATE(VALUE(0)), X), "m>z", is_positive(a),
         draw_below(x, a, word_of(a)))
FUNCTION(mp_random_prime, (prime_bits(VALUE(0)), stream, STATE(VALUE(0)), X), "b>z",
         prime_bits(a) >= 2, draw_prime(x, (size_t)prime_bits(a), word_of(a)))

/* At this size small factors are divided out first, which must not change the choice. */
TEST(mp_random_prime_takes_the_first_prime_drawn, EACH_KERNEL)
{
    enum { BITS = 130 };
    mp_int r;
    assert_int_equal(mp_init(&r), MP_OKAY);
    for (uint64_t seed = 0; seed < scaled(4); seed++) {
        assert_int_equal(mp_random_prime(BITS, stream, &(uint64_t){seed}, &r), MP_OKAY);
        draw_prime(operand[0], BITS, seed);
        expect_integer("the prime", &r, operand[0]);
    }
    mp_clear(&r);
}

/* Gives only ones, and returns the code in its context. */
static int stuck(void *context, unsigned char *bytes, size_t size)
{
    memset(bytes, 0xff, size);
    return *(const int *)context;
}

TEST(a_failing_or_stuck_random_source_ends_the_call, ONCE)
{
    int failure = -42, success = MP_OKAY;
    mp_int r;
    assert_int_equal(mp_init(&r), MP_OKAY);
    mp_set(&r, 100);
    assert_int_equal(mp_random_bits(8, stuck, &failure, &r), failure);
    assert_int_equal(mp_random_below(&r, stuck, &failure, &r), failure);
    assert_int_equal(mp_random_prime(8, stuck, &failure, &r), failure);
    assert_int_equal(mp_random_below(&r, stuck, &success, &r), MP_VAL);
    assert_int_equal(mp_random_prime(8, stuck, &success, &r), MP_VAL);
    expect_small_integer("the result", &r, 100);
    mp_clear(&r);
}

/* This fails by chance less than once in 2^60 runs. */
TEST(a_null_source_is_the_systems_generator, ONCE)
{
    enum { BITS = 8 * 700, STRETCH = 80 };
    mp_int r[2];
    assert_int_equal(mp_init_array(r, 2), MP_OKAY);
    /* So many bits take several requests to the system, and none may leave a stretch unfilled. */
    for (size_t i = 0; i < COUNT(r); i++) {
        assert_int_equal(mp_random_bits(BITS, NULL, NULL, &r[i]), MP_OKAY);
    }
    for (int start = 0; start < BITS; start += STRETCH) {
        bool differ = false;
        for (int bit = start; bit < start + STRETCH; bit++) {
            differ |= mp_test_bit(&r[0], bit) != mp_test_bit(&r[1], bit);
        }
        expect(differ, "two draws agree from bit %d", start);
    }
    assert_int_equal(mp_random_below(&r[0], NULL, NULL, &r[1]), MP_OKAY);
    assert_true(mp_cmp(&r[1], &r[0]) == MP_LT && mp_count_bits(&r[1]) > BITS / 2);

    for (size_t i = 0; i < COUNT(r); i++) {
        assert_int_equal(mp_random_prime(80, NULL, NULL, &r[i]), MP_OKAY);
        mpz_import(operand[0], (size_t)r[i].used, -1, sizeof(mp_digit), 0, 0, r[i].dp);
        assert_true(bits_of(operand[0]) == 80 && mpz_probab_prime_p(operand[0], 25));
    }
    assert_int_not_equal(mp_cmp(&r[0], &r[1]), MP_EQ);
    mp_clear_array(r, 2);
}
