/* The sizes at which one algorithm takes over from another. Each kernel has its defaults, which
 * a threshold file may replace. No value that passes the checks in thresholds.c can make a result
 * wrong. */
#ifndef TMATH_KERNEL_THRESHOLDS_H
#define TMATH_KERNEL_THRESHOLDS_H

#include "base/digit.h"

/* clang-format off */
/* f(x, name, least value). Each is the first length, in digits, that gets the named algorithm. */
#define EACH_THRESHOLD_WITH(f, x)                                                                  \
    f(x, mul_vector, 1) /* the vector base case, by the shorter operand */                         \
    f(x, sqr_vector, 1)                                                                            \
    f(x, mul_karatsuba, 2)                                                                         \
    f(x, sqr_karatsuba, 2)                                                                         \
    f(x, mul_transform, 2)                                                                         \
    f(x, sqr_transform, 2)                                                                         \
    f(x, half_product, 1)  /* whole products in Barrett's, by the modulus */                       \
    f(x, div_recursive, 2) /* by the shorter of quotient and divisor */                            \
    f(x, div_newton, 4)                                                                            \
    f(x, gcd_lehmer, 1)    /* instead of binary steps, where no cofactor is wanted */              \
    f(x, half_gcd, 4)      /* recursion within a half-gcd */                                       \
    f(x, gcd_recursive, 4) /* half-gcd within a gcd */                                             \
    f(x, to_radix, 4)      /* divide and conquer */                                                \
    f(x, from_radix, 4)                                                                            \
    f(x, barrett, 1)            /* instead of Montgomery on digits, by the modulus */              \
    f(x, ring_vector, 1)        /* the kernel's vector ring */                                     \
    f(x, brief_ring_vector, 1)  /* the same for a few products, where its set-up weighs more */
/* clang-format on */

/* f(name, least value) */
#define EACH_THRESHOLD(f) EACH_THRESHOLD_WITH(APPLY_TO_THRESHOLD, f)
#define APPLY_TO_THRESHOLD(f, name, least) f(name, least)

/* Longer than any integer. */
#define NEVER 2000000000

#define THRESHOLD_MEMBER(name, least) size_t name;
typedef struct {
    EACH_THRESHOLD(THRESHOLD_MEMBER)
} thresholds;

#endif
