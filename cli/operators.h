/* The table of operators. */
#ifndef TMCALC_OPERATORS_H
#define TMCALC_OPERATORS_H

#include "call.h"

/* How tightly an operator binds, loosest first. */
typedef enum {
    LEVEL_EITHER,
    LEVEL_BOTH,
    LEVEL_COMPARISON,
    LEVEL_MOD,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_UNARY,
    LEVEL_POWER,
    LEVEL_LOOSEST = LEVEL_EITHER
} Level;

typedef struct {
    const char *symbol;
    Level level;
    Operation operation; /* none for && and ||, which may leave an operand alone */
} Operator;

/* A word, so the lexer gives it as a name. */
extern const Operator mod_operator;

/* Whether it is == or !=, or one of the signs of congruence. */
bool operator_tests_equality(const Operator *op);
/* Whether it is a sign of congruence, which has no meaning without a modulus. */
bool operator_needs_modulus(const Operator *op);

/* The operator with the longest symbol that starts a string, or NULL. */
const Operator *operator_at(const char *string);

#endif
