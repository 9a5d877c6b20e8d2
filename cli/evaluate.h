/* Computes the value of a tree. Every result is an initialised integer. */
#ifndef TMCALC_EVALUATE_H
#define TMCALC_EVALUATE_H

#include "names.h"

/* What an expression is evaluated in. */
typedef struct {
    const Settings *settings;
    const Names *names;
    const Definition *function; /* whose body this is, or NULL */
    const mp_int *arguments;    /* of that function */
    int calls;                  /* in progress */
    bool under_mod;             /* to the left of `mod`, outside any exponent or argument */
} Scope;

static inline Scope scope_outside_mod(const Scope *scope)
{
    Scope plain = *scope;
    plain.under_mod = false;
    return plain;
}

/* evaluate.c */

Status evaluate(const Node *node, const Scope *scope, mp_int *result);
/* Evaluates a chain's operands before `end`, which may be NULL. */
Status evaluate_chain_until(const Node *chain, const Node *end, const Scope *scope, mp_int *result);
/* Finds the operand that a choice stands for. `scratch` is overwritten. */
Status evaluate_condition(const Node *choice, const Scope *scope, mp_int *scratch,
                          const Node **chosen);
/* `operation` of a^e or -a^e and the operand after it, without building a^e. */
Status evaluate_power_remainder(const Operation *operation, const Node *dividend, Place place,
                                const Scope *scope, mp_int *result);
/* Whether evaluate_power_remainder serves. */
bool reduces_power(const Operation *operation, const Node *dividend);
/* Calls a builtin and checks the size of its results. */
Status apply_builtin(Builtin *builtin, const Call *call, size_t result_count);

/* evaluate_fold.c */

/* Folds a chain's operands from `next` to before `end` into `result`, in a loop however many. */
Status evaluate_fold(const Node *next, const Node *end, const Scope *scope, mp_int *result);

/* evaluate_call.c */

/* How many values a node gives: one, unless it is a call. */
size_t result_count(const Node *node, const Names *names);
/* It is an error if the node does not give `count` values. */
Status evaluate_several(const Node *node, const Scope *scope, size_t count, mp_int *results);
/* One value from each node of a list. */
Status evaluate_list(const Node *first, const Scope *scope, mp_int *results);
Status evaluate_variable(const Node *variable, const Scope *scope, mp_int *result);

/* evaluate_modular.c */

/* `node` mod the operand after it. */
Status evaluate_modulo(const Node *node, const Scope *scope, mp_int *result);
/* Its two steps: the operand after a `mod`, which must be positive, and a node modulo that. */
Status evaluate_modulus(const Node *modulus, const Scope *scope, mp_int *m);
Status evaluate_residue(const Node *node, const mp_int *m, Place place, const Scope *scope,
                        mp_int *result);

/* evaluate_congruence.c */

/* Whether a chain is a == b mod m or a != b mod m, which a reader may take for a congruence. */
bool resembles_congruence(const Node *chain);
/* For a congruence, or a chain that resembles one. */
Status evaluate_congruence(const Node *node, const Scope *scope, mp_int *result);

#endif
