/* The C functions behind the operators and the named functions, and how they are called. */
#ifndef TMCALC_BUILTINS_H
#define TMCALC_BUILTINS_H

#include "base/settings.h"
#include "io/report.h"

typedef struct {
    const mp_int *args; /* as many as the function's row allows */
    size_t count;
    mp_int *result; /* initialised and distinct from args; an array, if the row gives several */
    Place place;    /* for messages */
    const Settings *settings;
    const char *path; /* the quoted first argument, if the row takes a file */
} Call;

/* The evaluator checks the size of each result afterwards. A builtin whose result may be much
 * larger than its arguments must refuse it before the work. */
typedef Status Builtin(const Call *call);

/* builtins.c: the ways in which a builtin ends. */

/* Passes on the code of a library call whose arguments were in its domain. */
Status call_finish(const Call *call, int code);
/* Sets the result to a small integer. */
Status call_return(const Call *call, int value);
/* Reports that the arguments are outside the function's domain. */
Status call_no_value(const Call *call, const char *cause);
Status call_too_large(const Call *call);

/* Causes that more than one file reports. */
#define DIVISION_BY_ZERO "division by zero"
#define USE_AN_INVERSE "to divide by b modulo m, multiply by b^-1"
#define NEGATIVE_EXPONENT "a negative exponent needs 'mod', as in 2^-1 mod 7"

/* arithmetic.c */
Builtin calc_add, calc_sub, calc_mul, calc_sqr, calc_neg, calc_abs;
Builtin calc_div, calc_rem, calc_fdiv, calc_divmod, calc_pow, calc_root, calc_sqrt, calc_ilog;
Builtin calc_sign, calc_cmp, calc_min, calc_max, calc_assert;

/* bits.c */
Builtin calc_and, calc_or, calc_xor, calc_shift_left, calc_shift_right;
Builtin calc_bits, calc_digits, calc_popcount, calc_read;

/* modular.c */
Builtin calc_mod, calc_addmod, calc_submod, calc_mulmod, calc_sqrmod, calc_exptmod, calc_invmod;
Builtin calc_multiexp, calc_sqrtmod, calc_crt, calc_rem_of_power;
/* Reports a modulus that is not positive. */
Status require_modulus(const mp_int *m, Place place);

/* number_theory.c */
Builtin calc_gcd, calc_xgcd, calc_jacobi, calc_kronecker, calc_issquare;
Builtin calc_isprime, calc_nextprime, calc_prevprime, calc_factorial, calc_binomial, calc_fib;

/* lcm.c */
Builtin calc_lcm;
/* Refuses `count` numbers, none 0, whose lcm would take long to find and is likely too large.
 * Overwrites the call's result. */
Status check_common_multiple(const Call *call, const mp_int *numbers, size_t count);

/* random.c */
Builtin calc_random, calc_randbits, calc_randprime;

/* Where random bytes come from: the operating system or, once seeded, a stream that is the same on
 * every machine and is not secret. Plain data, so that a child process can hand it back. */
typedef struct {
    bool seeded;
    uint64_t counter; /* starts as the seed */
} RandomState;
extern RandomState random_state;

#endif
