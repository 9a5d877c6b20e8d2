/* The sizes at which one algorithm takes over from another. Their values are in thresholds.def.
 * No value that passes the checks in thresholds.c can make a result wrong. */
#ifndef TMATH_KERNEL_THRESHOLDS_H
#define TMATH_KERNEL_THRESHOLDS_H

#include "base/digit.h"

#define kernel_thresholds PRIVATE(kernel_thresholds)

/* clang-format off */
/* f(name, least value). Each is the first length, in digits, that gets the named algorithm. */
#define EACH_THRESHOLD(f)                                                                          \
    f(mul_vector, 1) /* the IFMA base case, by the shorter operand */                              \
    f(sqr_vector, 1)                                                                               \
    f(mul_karatsuba, 2)                                                                            \
    f(sqr_karatsuba, 2)                                                                            \
    f(mul_transform, 2)                                                                            \
    f(sqr_transform, 2)                                                                            \
    f(half_product, 1)  /* whole products in Barrett's, by the modulus */                          \
    f(div_recursive, 2) /* by the shorter of quotient and divisor */                               \
    f(div_newton, 4)                                                                               \
    f(gcd_lehmer, 1)    /* instead of binary steps, where no cofactor is wanted */                 \
    f(half_gcd, 4)      /* recursion within a half-gcd */                                          \
    f(gcd_recursive, 4) /* half-gcd within a gcd */                                                \
    f(to_radix, 4)      /* divide and conquer */                                                   \
    f(from_radix, 4)                                                                               \
    f(barrett, 1)            /* instead of Montgomery on digits, by the modulus */                 \
    f(montgomery52, 1)       /* Montgomery in radix 2^52 */                                        \
    f(brief_montgomery52, 1) /* the same for a few products, where its set-up weighs more */
/* clang-format on */

/* Longer than any integer. */
#define NEVER 2000000000

#define THRESHOLD_MEMBER(name, least) size_t name;
typedef struct {
    EACH_THRESHOLD(THRESHOLD_MEMBER)
} thresholds;

#define KERNEL_COUNT 3

/* By mp_kernel. Only the tuner writes here, while nothing of the library is in use. */
extern thresholds kernel_thresholds[KERNEL_COUNT];

/* A threshold's least value among the kernels. Work sizes go by this, because a context keeps its
 * work size when the kernel changes. */
#define LEAST_THRESHOLD(name)                                                                      \
    min_size(min_size(kernel_thresholds[0].name, kernel_thresholds[1].name),                       \
             kernel_thresholds[2].name)

#endif
