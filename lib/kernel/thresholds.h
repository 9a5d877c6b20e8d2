/* The sizes at which one algorithm takes over from another. None can make a result wrong. */
#ifndef TMATH_KERNEL_THRESHOLDS_H
#define TMATH_KERNEL_THRESHOLDS_H

/* Karatsuba, from this many digits in the shorter operand. At least 2. */
#define MUL_KARATSUBA_DIGITS 32
#define SQR_KARATSUBA_DIGITS 64

/* From this many digits, a whole Karatsuba product is cheaper than half of a Comba product. */
#define HALF_PRODUCT_DIGITS 200

/* From this many digits, Montgomery reduction by rows loses to Barrett's, which uses Karatsuba. */
#define BARRETT_DIGITS 1000

/* Montgomery in radix 2^52, from a modulus of this many bits. */
#define MONTGOMERY52_BITS 193

#endif
