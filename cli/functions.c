#include "functions.h"

#include "builtins.h"

#include <string.h>

static const char arithmetic[] = "Arithmetic", modular[] = "Modular", theory[] = "Number theory",
                  text[] = "Bits and text", draws[] = "Random", checks[] = "Checks";

const Function functions[] = {
    {"add", "a, b", 2, 2, 1, arithmetic, {calc_add, NULL}},
    {"sub", "a, b", 2, 2, 1, arithmetic, {calc_sub, NULL}},
    {"mul", "a, b", 2, 2, 1, arithmetic, {calc_mul, NULL}},
    {"sqr", "a", 1, 1, 1, arithmetic, {calc_sqr, NULL}},
    {"div", "a, b", 2, 2, 1, arithmetic, {calc_div, NULL}},
    {"rem", "a, b", 2, 2, 1, arithmetic, {calc_rem, calc_rem_of_power}},
    {"fdiv", "a, b", 2, 2, 1, arithmetic, {calc_fdiv, NULL}},
    {"divmod", "a, b", 2, 2, 2, arithmetic, {calc_divmod, NULL}},
    {"mod", "a, m", 2, 2, 1, arithmetic, {calc_mod, calc_exptmod}},
    {"neg", "a", 1, 1, 1, arithmetic, {calc_neg, NULL}},
    {"abs", "a", 1, 1, 1, arithmetic, {calc_abs, NULL}},
    {"sign", "a", 1, 1, 1, arithmetic, {calc_sign, NULL}},
    {"cmp", "a, b", 2, 2, 1, arithmetic, {calc_cmp, NULL}},
    {"min", "a, ...", 1, ANY_COUNT, 1, arithmetic, {calc_min, NULL}},
    {"max", "a, ...", 1, ANY_COUNT, 1, arithmetic, {calc_max, NULL}},
    {"pow", "a, e", 2, 2, 1, arithmetic, {calc_pow, NULL}},
    {"root", "a, n", 2, 2, 1, arithmetic, {calc_root, NULL}},
    {"sqrt", "a", 1, 1, 1, arithmetic, {calc_sqrt, NULL}},
    {"ilog", "a, base", 2, 2, 1, arithmetic, {calc_ilog, NULL}},

    {"addmod", "a, b, m", 3, 3, 1, modular, {calc_addmod, NULL}},
    {"submod", "a, b, m", 3, 3, 1, modular, {calc_submod, NULL}},
    {"mulmod", "a, b, m", 3, 3, 1, modular, {calc_mulmod, NULL}},
    {"sqrmod", "a, m", 2, 2, 1, modular, {calc_sqrmod, NULL}},
    {"exptmod", "a, e, m", 3, 3, 1, modular, {calc_exptmod, NULL}},
    {"powmod", "a, e, m", 3, 3, 1, modular, {calc_exptmod, NULL}},
    {"invmod", "a, m", 2, 2, 1, modular, {calc_invmod, NULL}},
    {"multiexp", "x1, e1, ..., m", 3, ANY_COUNT, 1, modular, {calc_multiexp, NULL}},
    {"sqrtmod", "a, p", 2, 2, 1, modular, {calc_sqrtmod, NULL}},
    {"crt", "r1, m1, ...", 2, ANY_COUNT, 1, modular, {calc_crt, NULL}},

    {"gcd", "a, b, ...", 2, ANY_COUNT, 1, theory, {calc_gcd, NULL}},
    {"lcm", "a, b, ...", 2, ANY_COUNT, 1, theory, {calc_lcm, NULL}},
    {"xgcd", "a, b", 2, 2, 3, theory, {calc_xgcd, NULL}},
    {"jacobi", "a, n", 2, 2, 1, theory, {calc_jacobi, NULL}},
    {"kronecker", "a, n", 2, 2, 1, theory, {calc_kronecker, NULL}},
    {"isprime", "n", 1, 1, 1, theory, {calc_isprime, NULL}},
    {"nextprime", "n", 1, 1, 1, theory, {calc_nextprime, NULL}},
    {"prevprime", "n", 1, 1, 1, theory, {calc_prevprime, NULL}},
    {"issquare", "n", 1, 1, 1, theory, {calc_issquare, NULL}},
    {"factorial", "n", 1, 1, 1, theory, {calc_factorial, NULL}},
    {"binomial", "n, k", 2, 2, 1, theory, {calc_binomial, NULL}},
    {"fib", "n", 1, 1, 1, theory, {calc_fib, NULL}},

    {"bits", "a", 1, 1, 1, text, {calc_bits, NULL}},
    {"digits", "a[, radix]", 1, 2, 1, text, {calc_digits, NULL}},
    {"popcount", "a", 1, 1, 1, text, {calc_popcount, NULL}},
    {"xor", "a, b", 2, 2, 1, text, {calc_xor, NULL}},
    /* Its first argument is text, so the parser does its work. */
    {"read", "\"file\", radix", 2, 2, 1, text, {NULL, NULL}},

    {"random", "n", 1, 1, 1, draws, {calc_random, NULL}},
    {"randbits", "b", 1, 1, 1, draws, {calc_randbits, NULL}},
    {"randprime", "b", 1, 1, 1, draws, {calc_randprime, NULL}},

    {"assert", "x", 1, 1, 0, checks, {calc_assert, NULL}},
    {0},
};

const Function *function_find(const char *name)
{
    for (const Function *function = functions; function->name != NULL; function++) {
        if (strcmp(function->name, name) == 0) {
            return function;
        }
    }
    return NULL;
}
