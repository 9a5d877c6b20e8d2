/* The Jacobi symbol, followed along Euclid's steps (Schonhage's rules, as given in Moller,
 * "Efficient computation of the Jacobi symbol", 2019). It takes only two bits of each number. */
#ifndef TMATH_NAT_JACOBI_H
#define TMATH_NAT_JACOBI_H

#include "base/digit.h"

/* The wanted symbol has x[below], which is odd, below the bar and the other number above. It is
 * negated if the low bit of `flips` is set. */
typedef struct {
    unsigned x[2]; /* mod 4 */
    unsigned below, flips;
} jacobi_state;

/* Follows x[side] -= q * x[other]. Above the bar that changes nothing. Below it, if the other
 * number is odd, reciprocity swaps them first. If it is twice an odd number, each subtraction
 * negates the symbol just when x[side] = 3 (mod 4), and x[side] alternates between 1 and 3. If 4
 * divides it, it is a period. These cases come at random, so they are masks and not branches. */
static inline void jacobi_step(jacobi_state *s, unsigned side, unsigned q)
{
    const unsigned x = s->x[side];
    const unsigned other = s->x[!side];
    const unsigned is_below = s->below == side;
    const unsigned if_odd = x >> 1;
    const unsigned if_even = (q & x >> 1) ^ q >> 1;
    s->flips ^= is_below & other >> 1 & ((other & if_odd) | (~other & if_even));
    s->below ^= is_below & other;
    s->x[side] = (x - q * other) % 4;
}

#endif
