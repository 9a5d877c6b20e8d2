/* Fixed bases, by Lim and Lee's comb ("More flexible exponentiation with precomputation", 1994).
 *
 * An exponent is cut into `teeth` rows, and each row into `blocks` blocks of `span` bits. One bit
 * from the same place in each row makes an index. For every base and block, a table holds the
 * product that each index stands for. So an exponentiation is span - 1 squarings, and one
 * multiplication per base for each bit of a row. */
#ifndef TMATH_EXP_COMB_H
#define TMATH_EXP_COMB_H

#include "exp/chain.h"
#include "exp/exponent.h"

#define comb_plan PRIVATE(comb_plan)
#define comb_fill PRIVATE(comb_fill)
#define comb_include PRIVATE(comb_include)

typedef struct {
    unsigned teeth;
    size_t row_bits, blocks, span;
    size_t entries; /* for each base; the first is the base itself */
} comb;

/* The cheapest comb for n bases and exponents of `bits` bits, with 1 to `room` entries a base.
 * Where none beats the methods that need no table beforehand, it has no teeth and only the base. */
comb comb_plan(const ring *r, size_t n, size_t bits, size_t room);

/* Completes one base's table from its first entry. */
void comb_fill(chain *c, const comb *shape, mp_digit *table);

/* Multiplies in one base's factors for the chain's position, which is below the span. */
void comb_include(chain *c, const comb *shape, const mp_digit *table, exponent e);

#endif
