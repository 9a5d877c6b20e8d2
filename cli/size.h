/* The size limit. Before the work, a lower bound on the result refuses what cannot fit. The
 * bound is tight to about a bit; size_check on the result settles the rest. */
#ifndef TMCALC_SIZE_H
#define TMCALC_SIZE_H

#include "source.h"

#include <tmath.h>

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

/* A count that is not negative, or UINT64_MAX if it is larger than that. */
uint64_t saturated_count(const mp_int *count);

/* Reports a value past the limit. */
Status size_refuse(Place place, int max_bits);
Status size_check(const mp_int *value, Place place, int max_bits);
/* For the code of a library call on valid arguments, where MP_VAL can only mean too large. */
Status size_status(int code, Place place, int max_bits);

#endif
