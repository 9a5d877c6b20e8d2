/* Measures integers, and bounds the size of a result, so that one over --max-bits is refused before
 * the work. The bounds are tight to about a bit; check_size on the result settles the rest. */
#ifndef TMCALC_BOUNDS_H
#define TMCALC_BOUNDS_H

#include <stdbool.h>
#include <tmath.h>

/* |value|, sharing its digits: only for reading. */
mp_int magnitude_of(const mp_int *value);
/* A value that is not negative as a machine word, or UINT64_MAX if it is larger than that. */
uint64_t saturated_count(const mp_int *count);
/* A pointer to a positive integer of one digit, only for reading, until the end of the block. */
#define SMALL_VALUE(n) (&(const mp_int){.used = 1, .alloc = 1, .dp = &(mp_digit){(mp_digit)(n)}})

/* Each returns true only if the value is sure to have more than max_bits bits. */
bool product_exceeds(const mp_int *a, const mp_int *b, int max_bits);
bool power_exceeds(const mp_int *base, uint64_t exponent, int max_bits);
/* factor * radix^exponent */
bool scaled_exceeds(const mp_int *factor, int radix, uint64_t exponent, int max_bits);
/* A number of that many digits, the first not 0. */
bool numeral_exceeds(size_t digits, int radix, int max_bits);
/* n!, for n >= 0 */
bool factorial_exceeds(const mp_int *n, int max_bits);
/* (k + j)! / (k! j!), for 0 <= k <= j */
bool binomial_exceeds(const mp_int *k, const mp_int *j, int max_bits);
bool fibonacci_exceeds(uint64_t index, int max_bits);

/* An upper bound on the digits of a value, without the power that mp_radix_size computes. */
size_t radix_most_digits(int bits, int radix);

#endif
