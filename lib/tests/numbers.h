/* Random numbers that reach rare paths, and the bridge between GMP and mp_int. The bridge copies
 * digits, so that it does not rely on the conversions under test. */
#ifndef TESTS_NUMBERS_H
#define TESTS_NUMBERS_H

#include "harness.h"

extern gmp_randstate_t generator;

/* Uniform in [0, bound) */
size_t below(size_t bound);
bool one_in(size_t odds);
/* A natural number of exactly `bits` bits: uniform, in long runs of ones and zeros, beside a
 * power of two, or made of extreme digits. */
void random_natural(mpz_ptr x, size_t bits);
/* x = 2^bits - 1 */
void set_all_ones(mpz_ptr x, size_t bits);
/* x += -1, 0 or 1 */
void nudge(mpz_ptr x);

size_t digits_of(mpz_srcptr x);
/* The length of |x|, which is 0 for zero. */
size_t bits_of(mpz_srcptr x);
/* x modulo 2^64, and back. */
uint64_t word_of(mpz_srcptr x);
void set_word(mpz_ptr x, uint64_t word);
void set_signed_word(mpz_ptr x, int64_t word);

/* Initialises a to x, with room for `spare` more digits. */
void init_from(mp_int *a, mpz_srcptr x, size_t spare);
/* Fails the test unless a is in canonical form and equals x. */
void expect_integer(const char *what, const mp_int *a, mpz_srcptr x);
void expect_small_integer(const char *what, const mp_int *a, long x);

#endif
