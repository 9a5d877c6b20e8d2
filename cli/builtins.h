/* The C functions that the tables of functions and operators point to. */
#ifndef TMCALC_BUILTINS_H
#define TMCALC_BUILTINS_H

#include "call.h"

/* arithmetic.c */
Builtin calc_add, calc_sub, calc_mul, calc_sqr, calc_neg, calc_abs;
Builtin calc_div, calc_rem, calc_fdiv, calc_divmod;
Builtin calc_pow, calc_root, calc_sqrt, calc_ilog, calc_shift_left, calc_shift_right;

/* comparison.c */
Builtin calc_sign, calc_cmp, calc_min, calc_max;
Builtin calc_equal, calc_unequal, calc_less, calc_at_most, calc_greater, calc_at_least;
Builtin calc_assert;

/* modular.c */
Builtin calc_mod, calc_addmod, calc_submod, calc_mulmod, calc_sqrmod, calc_exptmod, calc_invmod,
    calc_multiexp, calc_sqrtmod, calc_crt;
Builtin calc_rem_of_power;
/* Reports an m that is not positive. */
Status require_modulus(const mp_int *m, Place place);

/* multiples.c */
Builtin calc_lcm;
/* Refuses `count` numbers, none 0, whose lcm would take long to find and is likely too large.
 * The call's result is scratch. */
Status check_common_multiple(const Call *call, const mp_int *numbers, size_t count);

/* number_theory.c */
Builtin calc_gcd, calc_xgcd, calc_jacobi, calc_kronecker, calc_issquare;
Builtin calc_isprime, calc_nextprime, calc_prevprime;

/* counting.c */
Builtin calc_factorial, calc_binomial, calc_fib;

/* bits.c */
Builtin calc_and, calc_or, calc_xor, calc_complement;
Builtin calc_not; /* logical: 1 for 0, else 0 */
Builtin calc_bits, calc_digits, calc_popcount;

/* draws.c */
Builtin calc_random, calc_randbits, calc_randprime;

/* Causes that more than one file reports. */
#define DIVISION_BY_ZERO "division by zero"
#define USE_AN_INVERSE "to divide by b modulo m, multiply by b^-1"
#define NEGATIVE_EXPONENT "a negative exponent needs 'mod', as in 2^-1 mod 7"

#endif
