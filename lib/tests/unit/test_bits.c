/* Shifts and bit operations. */
#include "function.h"

/* A count below 0 is taken as 0. */
static mp_bitcnt_t shift(mpz_srcptr count)
{
    return is_negative(count) ? 0 : mpz_get_ui(count);
}

static void split_at_bit(mpz_ptr q, mpz_ptr r, mpz_srcptr a, mpz_srcptr count)
{
    mpz_tdiv_q_2exp(q, a, shift(count));
    mpz_tdiv_r_2exp(r, a, shift(count));
}

PROCEDURE(mp_rshd, (X, WORD(1)), "ak>p", mpz_tdiv_q_2exp(x, a, shift(b) * MP_DIGIT_BIT))
FUNCTION(mp_lshd, (X, WORD(1)), "ak>p", true, mpz_mul_2exp(x, a, shift(b) * MP_DIGIT_BIT))
FUNCTION(mp_mul_2, (A, X), "a>z", true, mpz_mul_2exp(x, a, 1))
FUNCTION(mp_div_2, (A, X), "a>z", true, mpz_tdiv_q_2exp(x, a, 1))
FUNCTION(mp_mul_2d, (A, WORD(1), X), "ab>z", true, mpz_mul_2exp(x, a, shift(b)))
FUNCTION(mp_div_2d, (A, WORD(1), X, Y), "ab>ZZ", true, split_at_bit(x, y, a, b))
FUNCTION(mp_mod_2d, (A, WORD(1), X), "ab>z", true, mpz_tdiv_r_2exp(x, a, shift(b)))
FUNCTION(mp_fdiv_2d, (A, WORD(1), X), "ab>z", true, mpz_fdiv_q_2exp(x, a, shift(b)))
FUNCTION(mp_2expt, (X, WORD(0)), "b>z", !is_negative(a), mpz_ui_pow_ui(x, 2, shift(a)))

QUERY(mp_count_bits, (A), "a", bits_of(a))
QUERY(mp_popcount, (A), "a", (mpz_abs(y, a), mpz_popcount(y)))
QUERY(mp_trailing_zeros, (A), "a", is_zero(a) ? 0 : mpz_scan1(a, 0))
QUERY(mp_test_bit, (A, WORD(1)), "ab", !is_negative(b) && mpz_tstbit(a, shift(b)))

FUNCTION(mp_and, (A, B, X), "aa>z", true, mpz_and(x, a, b))
FUNCTION(mp_or, (A, B, X), "aa>z", true, mpz_ior(x, a, b))
FUNCTION(mp_xor, (A, B, X), "aa>z", true, mpz_xor(x, a, b))
FUNCTION(mp_not, (A, X), "a>z", true, mpz_com(x, a))
