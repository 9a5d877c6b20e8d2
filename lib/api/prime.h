/* The parts of the primality test. */
#ifndef TMATH_API_PRIME_H
#define TMATH_API_PRIME_H

#include "base/digit.h"

#define base_2_strong_test PRIVATE(base_2_strong_test)

/* Whether n, the modulus's number, odd and at least 3, is a strong probable prime to base 2. */
int base_2_strong_test(const mp_int *n, const mp_modulus *modulus, bool *passes);

#endif
