/* Loops for x86-64 with AVX2 and FMA, which other kernels' descriptors use. */
#ifndef TMATH_KERNEL_AVX2_H
#define TMATH_KERNEL_AVX2_H

#include "kernel/kernel.h"

#if CPU_X86_64

#define avx2_transform PRIVATE(avx2_transform)

extern const transform_loops avx2_transform;

#endif
#endif
