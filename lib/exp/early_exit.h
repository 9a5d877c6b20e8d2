/* The early exit (Brun, "Fast square and multiply modular exponentiation"). A chain stops when its
 * product is 0; this is the part that comes before a chain starts. */
#ifndef TMATH_EXP_EARLY_EXIT_H
#define TMATH_EXP_EARLY_EXIT_H

#include "exp/algorithm.h"

#define exits_before_tables PRIVATE(exits_before_tables)

/* Lowering an exponent to 2 to this power does not change whether the product is 0. */
static inline size_t deciding_bit(const ring *r)
{
    return bit_length(r->bits);
}

/* Whether a job is so long that deciding that first costs next to nothing. */
static inline bool worth_looking_ahead(const ring *r, const job *j)
{
    const uint64_t products = j->longest + j->total_bits / 16; /* about the least it can take */
    return products / LOOK_AHEAD_ODDS >= deciding_bit(r) + j->n;
}

/* Stops an empty chain if the job's product can be shown to be 0 at next to no cost. Otherwise
 * returns false and leaves it empty. */
bool exits_before_tables(chain *c, const job *j);

#endif
