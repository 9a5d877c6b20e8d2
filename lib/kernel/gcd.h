/* What the kernel's gcd loops take and give. nat/binary_gcd.c and nat/lehmer.c explain them. */
#ifndef TMATH_KERNEL_GCD_H
#define TMATH_KERNEL_GCD_H

#include "base/digit.h"

typedef struct {
    mp_digit entry[2][2];
} digit_matrix;

/* Two odd numbers' leading digits, at one common scale, and their lowest. */
typedef struct {
    mp_digit top[2], low[2];
} ends;

/* 2^halvings times the new x[i] is entry[i][0] a + entry[i][1] b, with entries in two's complement.
 */
typedef struct WHOLE_REGISTERS {
    mp_digit entry[2][2];
    unsigned halvings;
} binary_matrix;

/* Bit 1 is set if a binary step negates the Jacobi symbol. There is reciprocity if the two swap;
 * and (2/b) = -1 for b = 3 or 5 (mod 8), once for each halving. */
ALWAYS_INLINE mp_digit step_flips(mp_digit swap, mp_digit a, mp_digit b, mp_digit smaller,
                                  unsigned z)
{
    return (mp_digit)((swap & a & b) ^ (z << 1 & (smaller ^ smaller >> 1)));
}

#endif
