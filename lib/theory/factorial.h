/* What factorials and binomial coefficients share. */
#ifndef TMATH_THEORY_FACTORIAL_H
#define TMATH_THEORY_FACTORIAL_H

#include <stdint.h>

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
