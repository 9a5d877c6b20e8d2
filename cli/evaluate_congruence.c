/* Congruences, a == b (mod m), and the comparison a == b mod m, which reduces only b. The second
 * is also how many people write the first, so it has a value only where the two agree. */
#include "evaluate.h"

#include "report.h"
#include "size.h"

enum { LEFT, RIGHT, MODULUS, VALUE_COUNT };

bool resembles_congruence(const Node *chain)
{
    const Node *right = chain->operands->next;
    return operator_tests_equality(right->joiner) && node_is_open_mod(right);
}

static Status reduce_both_sides(const Node *left, const Scope *scope, mp_int *values)
{
    const Node *right = left->next, *modulus = right->next;
    const Place place = modulus->joiner_place;
    mp_int *m = &values[MODULUS];
    Status status;
    if ((status = evaluate_modulus(modulus, scope, m)) != STATUS_OK ||
        (status = evaluate_residue(left, m, place, scope, &values[LEFT])) != STATUS_OK) {
        return status;
    }
    return evaluate_residue(right, m, place, scope, &values[RIGHT]);
}

/* Evaluates a chain of `mod`s, and keeps its last modulus too. */
static Status evaluate_right_side(const Node *chain, const Node *modulus, const Scope *scope,
                                  mp_int *values)
{
    const Place place = modulus->joiner_place;
    mp_int *m = &values[MODULUS], *value = &values[RIGHT];
    Status status;
    if (chain->operands->next == modulus) {
        status = evaluate_modulus(modulus, scope, m);
        return status == STATUS_OK ? evaluate_residue(chain->operands, m, place, scope, value)
                                   : status;
    }
    if ((status = evaluate_chain_until(chain, modulus, scope, value)) != STATUS_OK ||
        (status = evaluate_modulus(modulus, scope, m)) != STATUS_OK) {
        return status;
    }
    return size_status(mp_mod(value, m, value), place, scope->settings->max_bits);
}

static Status suggest_congruence(const Node *right, Status status, const char *cause)
{
    const char *symbol = right->joiner->symbol;
    return report_at(node_last_operand(right)->joiner_place, status,
                     "%s: for a congruence write a %s b (mod m), and to compare with the residue "
                     "a %s (b mod m)",
                     cause, symbol, symbol);
}

/* Leaves the left side reduced, which is sound because that changes no answer. */
static Status reduce_right_side(const Node *left, const Scope *scope, mp_int *values)
{
    const Node *right = left->next, *modulus = node_last_operand(right);
    Status status = evaluate(left, scope, &values[LEFT]);
    /* A power that is too large or has a negative exponent would have a residue. */
    if ((status == STATUS_LIMIT || status == STATUS_NO_VALUE) && scope->calls == 0) {
        return suggest_congruence(right, status, "this 'mod' does not reach the left side");
    }
    if (status != STATUS_OK ||
        (status = evaluate_right_side(right, modulus, scope, values)) != STATUS_OK) {
        return status;
    }
    const bool equal = mp_cmp(&values[LEFT], &values[RIGHT]) == MP_EQ;
    status = size_status(mp_mod(&values[LEFT], &values[MODULUS], &values[LEFT]),
                         modulus->joiner_place, scope->settings->max_bits);
    if (status == STATUS_OK && !equal && mp_cmp(&values[LEFT], &values[RIGHT]) == MP_EQ) {
        return suggest_congruence(right, STATUS_SYNTAX, "the sides are congruent but not equal");
    }
    return status;
}

Status evaluate_congruence(const Node *node, const Scope *scope, mp_int *result)
{
    mp_int values[VALUE_COUNT];
    if (mp_init_array(values, VALUE_COUNT) != MP_OKAY) {
        return report_no_memory();
    }
    const Node *left = node->operands, *right = left->next;
    Status status = node->kind == NODE_CONGRUENCE ? reduce_both_sides(left, scope, values)
                                                  : reduce_right_side(left, scope, values);
    if (status == STATUS_OK) {
        const Call call = {values, 2, result, right->joiner_place, scope->settings};
        status = apply_builtin(right->joiner->operation.apply, &call, 1);
    }
    mp_clear_array(values, VALUE_COUNT);
    return status;
}
