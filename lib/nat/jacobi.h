/* The Jacobi symbol, followed along Euclid's quotients (Schonhage's rules, as given in Moller,
 * "Efficient computation of the Jacobi symbol", 2019). It takes only two bits of each number. */
#ifndef TMATH_NAT_JACOBI_H
#define TMATH_NAT_JACOBI_H

#include "base/digit.h"

/* The wanted symbol is (u/v), or (v/u) if u_below, and is negated if the low bit of `flips` is
 * set. The number below the bar is odd. */
typedef struct {
    unsigned u, v; /* mod 4 */
    unsigned flips;
    bool u_below;
} jacobi_state;

/* Follows the step (u, v) <- (v, u - q*v). */
static inline void jacobi_step(jacobi_state *s, unsigned q)
{
    if (s->u_below && s->v % 2 == 1) {
        /* Reciprocity puts v below, and then u counts only modulo v. */
        s->flips ^= (s->u & s->v) >> 1;
        s->u_below = false;
    } else if (s->u_below && s->v == 2) {
        /* (v/u) has period 4v in u; taking v from u negates it just when u = 3 (mod 4), and
         * u alternates between 1 and 3. If 4 divides v, the period is v. */
        s->flips ^= (q & s->u >> 1) ^ q >> 1;
    }
    const unsigned remainder = (s->u - q * s->v) % 4;
    s->u = s->v;
    s->v = remainder;
    s->u_below = !s->u_below;
}

#endif
