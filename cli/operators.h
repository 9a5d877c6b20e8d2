/* The table of operators. */
#ifndef TMCALC_OPERATORS_H
#define TMCALC_OPERATORS_H

#include "call.h"

/* How tightly an operator binds, loosest first. */
typedef enum {
    LEVEL_COMPARISON,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_UNARY,
    LEVEL_POWER,
    LEVEL_LOOSEST = LEVEL_COMPARISON
} Level;

typedef struct {
    const char *symbol;
    Level level;
    Operation operation;
} Operator;

/* The operator with the longest symbol that starts a string, or NULL. */
const Operator *operator_at(const char *string);

#endif
