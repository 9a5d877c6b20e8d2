/* What kernel/list.h needs of this kernel. */
#ifndef TMATH_KERNEL_IFMA_DESCRIPTOR_H
#define TMATH_KERNEL_IFMA_DESCRIPTOR_H

#include "kernel/kernel.h"

#define ifma_kernel PRIVATE(ifma_kernel)

extern const kernel ifma_kernel;

/* Measured on an AMD EPYC (family 26, model 2). */
#define DEFAULTS_OF_ifma                                                                           \
    .mul_vector = 11, .sqr_vector = 12, .mul_karatsuba = 168, .sqr_karatsuba = 293,                \
    .mul_transform = 639, .sqr_transform = 878, .half_product = 5, .div_recursive = 12,            \
    .div_newton = 1715, .gcd_lehmer = 23, .half_gcd = 55, .gcd_recursive = 90, .to_radix = 13,     \
    .from_radix = 59, .barrett = 17, .ring_vector = 8, .brief_ring_vector = 9

#endif
