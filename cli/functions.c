#include "functions.h"

#include "builtins.h"

#include <string.h>

static const char arithmetic[] = "Arithmetic", modular[] = "Modular", theory[] = "Number theory",
                  text[] = "Bits and text", draws[] = "Random", checks[] = "Checks";

/* The formatter would give each field of a long row its own line. */
/* clang-format off */
const Function functions[] = {
    {"add", "a, b", 2, 2, 1, arithmetic, {calc_add, NULL}, "The sum."},
    {"sub", "a, b", 2, 2, 1, arithmetic, {calc_sub, NULL}, "The difference."},
    {"mul", "a, b", 2, 2, 1, arithmetic, {calc_mul, NULL}, "The product."},
    {"sqr", "a", 1, 1, 1, arithmetic, {calc_sqr, NULL}, "The square."},
    {"div", "a, b", 2, 2, 1, arithmetic, {calc_div, NULL},
     "The quotient, rounded toward zero, as / gives it."},
    {"rem", "a, b", 2, 2, 1, arithmetic, {calc_rem, calc_rem_of_power},
     "The remainder, with the sign of the dividend, as % gives it."},
    {"fdiv", "a, b", 2, 2, 1, arithmetic, {calc_fdiv, NULL}, "The quotient, rounded down."},
    {"divmod", "a, b", 2, 2, 2, arithmetic, {calc_divmod, NULL},
     "Two values: the quotient, rounded down, and its remainder."},
    {"mod", "a, m", 2, 2, 1, arithmetic, {calc_mod, calc_exptmod},
     "The residue in [0, m). Also an operator: g^a * y^b mod p."},
    {"neg", "a", 1, 1, 1, arithmetic, {calc_neg, NULL}, "The negation."},
    {"abs", "a", 1, 1, 1, arithmetic, {calc_abs, NULL}, "The magnitude."},
    {"sign", "a", 1, 1, 1, arithmetic, {calc_sign, NULL},
     "-1, 0 or 1, as a is negative, zero or positive."},
    {"cmp", "a, b", 2, 2, 1, arithmetic, {calc_cmp, NULL},
     "-1, 0 or 1, as a is below, equal to or above b."},
    {"min", "a, ...", 1, ANY_COUNT, 1, arithmetic, {calc_min, NULL}, "The least argument."},
    {"max", "a, ...", 1, ANY_COUNT, 1, arithmetic, {calc_max, NULL}, "The greatest argument."},
    {"pow", "a, e", 2, 2, 1, arithmetic, {calc_pow, NULL},
     "The power, for an exponent that is not negative."},
    {"root", "a, n", 2, 2, 1, arithmetic, {calc_root, NULL}, "The nth root, rounded toward zero."},
    {"sqrt", "a", 1, 1, 1, arithmetic, {calc_sqrt, NULL}, "The square root, rounded down."},
    {"ilog", "a, base", 2, 2, 1, arithmetic, {calc_ilog, NULL}, "The logarithm, rounded down."},

    {"addmod", "a, b, m", 3, 3, 1, modular, {calc_addmod, NULL}, "The sum modulo m."},
    {"submod", "a, b, m", 3, 3, 1, modular, {calc_submod, NULL}, "The difference modulo m."},
    {"mulmod", "a, b, m", 3, 3, 1, modular, {calc_mulmod, NULL}, "The product modulo m."},
    {"sqrmod", "a, m", 2, 2, 1, modular, {calc_sqrmod, NULL}, "The square modulo m."},
    {"exptmod", "a, e, m", 3, 3, 1, modular, {calc_exptmod, NULL},
     "The power modulo m. A negative exponent inverts the base."},
    {"powmod", "a, e, m", 3, 3, 1, modular, {calc_exptmod, NULL},
     "Another name for exptmod, the power modulo m."},
    {"invmod", "a, m", 2, 2, 1, modular, {calc_invmod, NULL}, "The inverse modulo m."},
    {"multiexp", "x1, e1, ..., m", 3, ANY_COUNT, 1, modular, {calc_multiexp, NULL},
     "The product of the powers modulo m, in one pass."},
    {"sqrtmod", "a, p", 2, 2, 1, modular, {calc_sqrtmod, NULL},
     "The smaller square root modulo a prime."},
    {"crt", "r1, m1, ...", 2, ANY_COUNT, 1, modular, {calc_crt, NULL},
     "The least solution of x = r1 (mod m1), ...; the moduli may share factors."},

    {"gcd", "a, b, ...", 2, ANY_COUNT, 1, theory, {calc_gcd, NULL}, "The greatest common divisor."},
    {"lcm", "a, b, ...", 2, ANY_COUNT, 1, theory, {calc_lcm, NULL}, "The least common multiple."},
    {"xgcd", "a, b", 2, 2, 3, theory, {calc_xgcd, NULL},
     "Three values: g, s and t, with g = gcd(a, b) = s*a + t*b."},
    {"jacobi", "a, n", 2, 2, 1, theory, {calc_jacobi, NULL},
     "The Jacobi symbol, for an odd and positive n."},
    {"kronecker", "a, n", 2, 2, 1, theory, {calc_kronecker, NULL},
     "The Kronecker symbol, which extends Jacobi's to every integer."},
    {"isprime", "n", 1, 1, 1, theory, {calc_isprime, NULL},
     "1 for a prime, else 0, by the Baillie-PSW test."},
    {"nextprime", "n", 1, 1, 1, theory, {calc_nextprime, NULL},
     "The least prime above the argument."},
    {"prevprime", "n", 1, 1, 1, theory, {calc_prevprime, NULL},
     "The greatest prime below the argument."},
    {"issquare", "n", 1, 1, 1, theory, {calc_issquare, NULL}, "1 for a perfect square, else 0."},
    {"factorial", "n", 1, 1, 1, theory, {calc_factorial, NULL},
     "The product of the numbers from 1 to n."},
    {"binomial", "n, k", 2, 2, 1, theory, {calc_binomial, NULL},
     "The number of ways to choose k of n."},
    {"fib", "n", 1, 1, 1, theory, {calc_fib, NULL}, "The nth Fibonacci number."},

    {"bits", "a", 1, 1, 1, text, {calc_bits, NULL}, "The number of bits in the magnitude."},
    {"digits", "a[, radix]", 1, 2, 1, text, {calc_digits, NULL},
     "The number of digits in the magnitude."},
    {"popcount", "a", 1, 1, 1, text, {calc_popcount, NULL}, "The number of bits that are 1."},
    {"xor", "a, b", 2, 2, 1, text, {calc_xor, NULL}, "Bitwise exclusive or, on two's complement."},
    /* Its first argument is text, so the evaluator calls read_number itself. */
    {"read", "\"file\", radix", 2, 2, 1, text, {NULL, NULL},
     "The one number in a file, which may be wrapped or in groups."},

    {"random", "n", 1, 1, 1, draws, {calc_random, NULL}, "A random number in [0, n)."},
    {"randbits", "b", 1, 1, 1, draws, {calc_randbits, NULL}, "A random number in [0, 2^b)."},
    {"randprime", "b", 1, 1, 1, draws, {calc_randprime, NULL}, "A random prime of exactly b bits."},

    {"assert", "x", 1, 1, 0, checks, {calc_assert, NULL}, "An error if the argument is 0."},
    {0},
};
/* clang-format on */

const Function *function_find(const char *name)
{
    for (const Function *function = functions; function->name != NULL; function++) {
        if (strcmp(function->name, name) == 0) {
            return function;
        }
    }
    return NULL;
}
