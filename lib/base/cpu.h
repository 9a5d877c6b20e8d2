/* What this processor and its operating system can run. */
#ifndef TMATH_BASE_CPU_H
#define TMATH_BASE_CPU_H

#include "base/digit.h"

#define cpu_vouch_for_adx PRIVATE(cpu_vouch_for_adx)
#define cpu_has_adx PRIVATE(cpu_has_adx)
#define cpu_has_avx2 PRIVATE(cpu_has_avx2)
#define cpu_has_ifma PRIVATE(cpu_has_ifma)

/* Whether this build can hold x86-64 kernels at all. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__ILP32__) && DIGIT_BITS == 64
#define CPU_X86_64 1
#else
#define CPU_X86_64 0
#endif

/* Valgrind runs ADX instructions but hides them from CPUID. A caller who has seen them on the real
 * processor says so here, before any thread starts or a kernel is chosen. */
void cpu_vouch_for_adx(void);

/* BMI2 and ADX. */
bool cpu_has_adx(void);

/* Those, and AVX2 and FMA, or AVX-512 F and IFMA, with their registers saved across context
 * switches. */
bool cpu_has_avx2(void);
bool cpu_has_ifma(void);

#endif
