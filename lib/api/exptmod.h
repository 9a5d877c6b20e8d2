/* The steps between integers and a chain, which all exponentiations share. */
#ifndef TMATH_API_EXPTMOD_H
#define TMATH_API_EXPTMOD_H

#include "api/modulus.h"
#include "exp/chain.h"
#include "exp/exponent.h"

#define chain_result PRIVATE(chain_result)

static inline exponent magnitude_of(const mp_int *e)
{
    return (exponent){e->dp, bits_of(e)};
}

/* r = the chain's product. */
int chain_result(const chain *c, mp_int *r);

#endif
