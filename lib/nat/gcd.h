/* Euclid's algorithm and what follows from it. Operands are trimmed, and b is not 0. */
#ifndef TMATH_NAT_GCD_H
#define TMATH_NAT_GCD_H

#include "nat/nat.h"

#define nat_gcd_work PRIVATE(nat_gcd_work)
#define nat_gcd PRIVATE(nat_gcd)
#define nat_invert PRIVATE(nat_invert)

/* What is wanted beside the gcd. */
typedef enum { GCD_ALONE, GCD_COFACTOR, GCD_JACOBI } gcd_goal;

/* The arrays are trimmed and lie in the call's `work`. */
typedef struct {
    const mp_digit *gcd;
    size_t gcd_n;
    /* GCD_COFACTOR: the x of least magnitude with a*x = gcd (mod b). */
    const mp_digit *cofactor;
    size_t cofactor_n;
    bool cofactor_negative;
    /* GCD_JACOBI, for an odd b: the symbol (a/b). */
    int jacobi;
} gcd_result;

/* Enough for nat_gcd and nat_invert. */
size_t nat_gcd_work(size_t an, size_t bn);

/* May give up, with a gcd_n of 0, once it is clear that the gcd has fewer than `least` digits. The
 * nearer that is to b's length, the less of the work it takes. */
gcd_result nat_gcd(gcd_goal goal, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                   size_t least, mp_digit *work);

/* (r, bn) = 1/a mod b; returns false, with r untouched, if there is none. r may be a. */
bool nat_invert(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                mp_digit *work);

#endif
