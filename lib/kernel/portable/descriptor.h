/* What kernel/list.h needs of this kernel. */
#ifndef TMATH_KERNEL_PORTABLE_DESCRIPTOR_H
#define TMATH_KERNEL_PORTABLE_DESCRIPTOR_H

#include "kernel/kernel.h"

#define portable_kernel PRIVATE(portable_kernel)

extern const kernel portable_kernel;

/* Measured on an AMD EPYC (family 26, model 2). */
#define DEFAULTS_OF_portable                                                                       \
    .mul_vector = NEVER, .sqr_vector = NEVER, .mul_karatsuba = 70, .sqr_karatsuba = 128,           \
    .mul_transform = 1272, .sqr_transform = 1414, .half_product = 500, .div_recursive = 20,        \
    .div_newton = 4671, .gcd_lehmer = 12, .half_gcd = 257, .gcd_recursive = 926, .to_radix = 14,   \
    .from_radix = 82, .barrett = 145, .ring_vector = NEVER, .brief_ring_vector = NEVER

#endif
