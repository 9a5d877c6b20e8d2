/* What factorials and binomial coefficients share. */
#ifndef TMATH_API_FACTORIAL_H
#define TMATH_API_FACTORIAL_H

#include "api/integer.h"
#include "nat/power.h"

static inline double log2_of(const mp_int *a)
{
    return nat_log2(a->dp, length_of(a));
}

/* Legendre's formula: the exponent of p in n!. */
static inline uint32_t exponent_in_factorial(uint32_t n, uint32_t p)
{
    uint32_t exponent = 0;
    while ((n /= p) != 0) {
        exponent += n;
    }
    return exponent;
}

#endif
