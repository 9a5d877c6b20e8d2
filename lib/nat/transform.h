/* Products through a number-theoretic transform. */
#ifndef TMATH_NAT_TRANSFORM_H
#define TMATH_NAT_TRANSFORM_H

#include "nat/nat.h"

#define transform_mul_work PRIVATE(transform_mul_work)
#define transform_mul PRIVATE(transform_mul)

/* A coefficient of the product sums this many products of two 64-bit words at most, which keeps it
 * below 2^149 and so below the product of the three primes. */
#define TRANSFORM_MAX_SHORTER (((size_t)1 << 21) * U64_DIGITS)

/* For a product of up to rn digits: less than 7 rn, and a little. */
size_t transform_mul_work(size_t rn);

/* As nat_mul, for bn <= TRANSFORM_MAX_SHORTER. */
void transform_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                   mp_digit *work);

#endif
