#include "operators.h"

#include "builtins.h"

#include <string.h>

const Operator mod_operator = {"mod", LEVEL_MOD, {calc_mod, NULL}};

#define CONGRUENT "\xe2\x89\xa1"     /* U+2261, identical to */
#define NOT_CONGRUENT "\xe2\x89\xa2" /* U+2262, not identical to */

/* A symbol comes before any shorter one that starts it. */
static const Operator operators[] = {
    {"^", LEVEL_POWER, {calc_pow, NULL}},
    {"**", LEVEL_POWER, {calc_pow, NULL}},
    {"*", LEVEL_PRODUCT, {calc_mul, NULL}},
    {"/", LEVEL_PRODUCT, {calc_div, NULL}},
    {"%", LEVEL_PRODUCT, {calc_rem, calc_rem_of_power}},
    {"+", LEVEL_SUM, {calc_add, NULL}},
    {"-", LEVEL_SUM, {calc_sub, NULL}},
    {"<<", LEVEL_SHIFT, {calc_shift_left, NULL}},
    {">>", LEVEL_SHIFT, {calc_shift_right, NULL}},
    {"==", LEVEL_COMPARISON, {calc_equal, NULL}},
    {"!=", LEVEL_COMPARISON, {calc_unequal, NULL}},
    {"<=", LEVEL_COMPARISON, {calc_at_most, NULL}},
    {">=", LEVEL_COMPARISON, {calc_at_least, NULL}},
    {"<", LEVEL_COMPARISON, {calc_less, NULL}},
    {">", LEVEL_COMPARISON, {calc_greater, NULL}},
    {"&&", LEVEL_BOTH, {NULL, NULL}},
    {"||", LEVEL_EITHER, {NULL, NULL}},
    {"&", LEVEL_AND, {calc_and, NULL}},
    {"|", LEVEL_OR, {calc_or, NULL}},
    {"!", LEVEL_UNARY, {calc_not, NULL}},
    {"~", LEVEL_UNARY, {calc_complement, NULL}},

    /* As pasted from a document. */
    {"\xc3\x97", LEVEL_PRODUCT, {calc_mul, NULL}}, /* U+00D7, multiplication sign */
    {"\xe2\x88\x92", LEVEL_SUM, {calc_sub, NULL}}, /* U+2212, minus sign */
    {"\xe2\x80\x93", LEVEL_SUM, {calc_sub, NULL}}, /* U+2013, en dash */
    {CONGRUENT, LEVEL_COMPARISON, {calc_equal, NULL}},
    {NOT_CONGRUENT, LEVEL_COMPARISON, {calc_unequal, NULL}},
};

bool operator_tests_equality(const Operator *op)
{
    return op->operation.apply == calc_equal || op->operation.apply == calc_unequal;
}

bool operator_needs_modulus(const Operator *op)
{
    return strcmp(op->symbol, CONGRUENT) == 0 || strcmp(op->symbol, NOT_CONGRUENT) == 0;
}

const Operator *operator_at(const char *string)
{
    for (size_t i = 0; i < sizeof operators / sizeof operators[0]; i++) {
        const char *symbol = operators[i].symbol;
        if (*string == *symbol && strncmp(string, symbol, strlen(symbol)) == 0) {
            return &operators[i];
        }
    }
    return NULL;
}
