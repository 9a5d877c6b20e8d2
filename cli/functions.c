#include "functions.h"

#include "builtins.h"

#include <ctype.h>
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

    {"assert", "x", 1, 1, 1, checks, {calc_assert, NULL}},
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

/* Above the length of every name in the table. */
enum { MAX_NAME_LENGTH = 24 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The fewest insertions, deletions, replacements and swaps of neighbours that turn `typed` into
 * `name`, case aside: the optimal string alignment distance. */
static size_t edit_distance(const char *typed, const char *name)
{
    const size_t rows = strlen(typed), columns = strlen(name);
    size_t distance[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1] = {{0}};
    for (size_t i = 0; i <= MAX_NAME_LENGTH; i++) {
        distance[i][0] = distance[0][i] = i;
    }
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= columns; j++) {
            const bool same = tolower((unsigned char)typed[i - 1]) == name[j - 1];
            size_t best = least(distance[i - 1][j - 1] + (same ? 0 : 1),
                                least(distance[i - 1][j], distance[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1]) {
                best = least(best, distance[i - 2][j - 2] + 1);
            }
            distance[i][j] = best;
        }
    }
    return distance[rows][columns];
}

const Function *function_nearest(const char *name)
{
    const size_t length = strlen(name);
    if (length > MAX_NAME_LENGTH) {
        return NULL;
    }
    /* An edit costs 2, and another length breaks a tie. With half of the name or more changed,
     * a suggestion is noise. */
    size_t bound = (length + 1) / 2 * 2;
    const Function *nearest = NULL;
    for (const Function *function = functions; function->name != NULL; function++) {
        const size_t cost =
            2 * edit_distance(name, function->name) + (strlen(function->name) != length ? 1 : 0);
        if (cost < bound) {
            bound = cost;
            nearest = function;
        }
    }
    return nearest;
}
