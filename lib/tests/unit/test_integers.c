/* Life cycle, machine integers and comparison. */
#include "heap.h"
#include "trial.h"

/* Runs an initialiser as if it were a function with an ordinary result. */
static int move_into(mp_int *result, int status, mp_int *fresh)
{
    if (status == MP_OKAY) {
        mp_exch(fresh, result);
        mp_clear(fresh);
    }
    return status;
}

static int mp_init_moved(mp_int *result)
{
    mp_int fresh;
    return move_into(result, mp_init(&fresh), &fresh);
}

static int mp_init_copy_moved(const mp_int *a, mp_int *result)
{
    mp_int fresh;
    return move_into(result, mp_init_copy(&fresh, a), &fresh);
}

static int mp_init_size_moved(int size, mp_int *result)
{
    mp_int fresh;
    int status = mp_init_size(&fresh, size);
    expect(status != MP_OKAY || fresh.alloc >= size, "there is room for %d digits", fresh.alloc);
    for (int i = 0; status == MP_OKAY && i < size; i++) {
        expect(fresh.dp[i] == 0, "digit %d is not zero", i);
    }
    return move_into(result, status, &fresh);
}

static bool fits_u64(mpz_srcptr a)
{
    return !is_negative(a) && bits_of(a) <= 64;
}

static bool fits_i64(mpz_srcptr a)
{
    return bits_of(a) < 64 || (is_negative(a) && bits_of(a) == 64 && mpz_scan1(a, 0) == 63);
}

static int order(int difference)
{
    return difference < 0 ? MP_LT : difference > 0 ? MP_GT : MP_EQ;
}

FUNCTION(mp_init_moved, (X), ">z", true, mpz_set_ui(x, 0))
FUNCTION(mp_init_copy_moved, (A, X), "a>z", true, mpz_set(x, a))
FUNCTION(mp_init_size_moved, (WORD(0), X), "k>z", !is_negative(a), mpz_set_ui(x, 0))
FUNCTION(mp_shrink, (X), "a>p", true, mpz_set(x, a))
FUNCTION(mp_copy, (A, X), "a>z", true, mpz_set(x, a))

PROCEDURE(mp_zero, (X), "a>p", mpz_set_ui(x, 0))
PROCEDURE(mp_set, (X, WORD(1)), "ad>p", mpz_set(x, b))
FUNCTION(mp_set_int, (X, WORD(0)), "L>z", true, mpz_set(x, a))
FUNCTION(mp_set_u64, (X, WORD(0)), "u>z", true, mpz_set(x, a))
FUNCTION(mp_set_i64, (X, WORD(0)), "s>z", true, mpz_set(x, a))
FUNCTION(mp_get_u64, (A, MACHINE), "a>u", fits_u64(a), mpz_set(x, a))
FUNCTION(mp_get_i64, (A, MACHINE), "a>s", fits_i64(a), mpz_set(x, a))

QUERY(mp_cmp, (A, B), "aa", order(mpz_cmp(a, b)))
QUERY(mp_cmp_mag, (A, B), "aa", order(mpz_cmpabs(a, b)))
QUERY(mp_cmp_d, (A, WORD(1)), "ad", order(mpz_cmp(a, b)))
QUERY(mp_cmp_int, (A, WORD(1)), "al", order(mpz_cmp(a, b)))
QUERY(mp_cmp_z, (A), "a", order(mpz_sgn(a)))
QUERY(mp_iszero, (A), "a", is_zero(a))
QUERY(mp_iseven, (A), "a", !mpz_tstbit(a, 0))
QUERY(mp_isodd, (A), "a", mpz_tstbit(a, 0))

TEST(mp_get_at_the_ends_of_64_bits, ONCE)
{
    for (size_t bits = 63; bits <= 64; bits++) {
        for (unsigned long step = 0; step < 6; step++) {
            mpz_ui_pow_ui(operand[0], 2, bits);
            mpz_add_ui(operand[0], operand[0], step / 2);
            mpz_sub_ui(operand[0], operand[0], 1);
            mpz_mul_si(operand[0], operand[0], step % 2 == 0 ? 1 : -1);
            check_call(function_named("mp_get_u64"));
            check_call(function_named("mp_get_i64"));
        }
    }
}

TEST(mp_init_array_initialises_all_or_none, ONCE)
{
    mp_int array[5];
    int status = MP_MEM;
    for (size_t request = 1; status == MP_MEM; request++) {
        expect_clean_heap();
        heap_start();
        heap.refuse_request = request;
        status = mp_init_array(array, COUNT(array));
        assert_int_equal(status, heap.refused ? MP_MEM : MP_OKAY);
    }
    for (size_t i = 0; i < COUNT(array); i++) {
        expect_small_integer("an element", &array[i], 0);
        mp_set(&array[i], (mp_digit)i);
    }
    for (size_t i = 0; i < COUNT(array); i++) {
        expect_small_integer("an element", &array[i], (long)i);
    }
    mp_clear_array(array, COUNT(array));
    assert_int_equal(mp_init_array(array, 0), MP_OKAY);
    mp_clear_array(array, 0);
}

TEST(mp_clear_is_harmless_twice_and_on_zero_bytes, ONCE)
{
    mp_int a = {0};
    mp_clear(&a);
    assert_int_equal(mp_init(&a), MP_OKAY);
    mp_set(&a, 7);
    mp_clear(&a);
    mp_clear(&a);
    assert_null(a.dp);
}

TEST(mp_shrink_gives_room_back_but_leaves_mp_set_a_digit, ONCE)
{
    mp_int a;
    assert_int_equal(mp_init_size(&a, 1000), MP_OKAY);
    assert_int_equal(mp_shrink(&a), MP_OKAY);
    assert_in_range(heap.live_bytes, 1, 100);
    mp_set(&a, 7);
    expect_small_integer("a", &a, 7);
    mp_clear(&a);
}

TEST(mp_exch_swaps_without_allocating, ONCE)
{
    mp_int pair[2];
    assert_int_equal(mp_init_array(pair, 2), MP_OKAY);
    assert_int_equal(mp_set_i64(&pair[0], -123456789), MP_OKAY);
    size_t requests = heap.requests;
    mp_exch(&pair[0], &pair[1]);
    mp_exch(&pair[1], &pair[1]);
    assert_int_equal(heap.requests, requests);
    expect_small_integer("the first", &pair[0], 0);
    expect_small_integer("the second", &pair[1], -123456789);
    mp_clear_array(pair, 2);
}
