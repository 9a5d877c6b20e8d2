/* Operators on plain integers. */
#include "evaluate.h"

#include "builtins.h"
#include "nesting.h"
#include "report.h"
#include "size.h"

Status apply_builtin(Builtin *builtin, const Call *call, size_t result_count)
{
    Status status = builtin(call);
    for (size_t i = 0; i < result_count && status == STATUS_OK; i++) {
        status = size_check(&call->result[i], call->place, call->settings->max_bits);
    }
    return status;
}

static Status set_truth(bool truth, mp_int *result)
{
    return mp_set_i64(result, truth) == MP_OKAY ? STATUS_OK : report_no_memory();
}

/* A power under mod that feeds an operator which residues cannot serve, as in g^a / y mod p. */
static Status raise_in_full(const Call *call)
{
    const mp_int *exponent = &call->args[1];
    const bool negative = exponent->sign == MP_NEG;
    if (negative ||
        power_exceeds(&call->args[0], saturated_count(exponent), call->settings->max_bits)) {
        return report_at(call->place, negative ? STATUS_NO_VALUE : STATUS_LIMIT,
                         "this power %s, and mod reaches only through + - * and ^; " USE_AN_INVERSE,
                         negative ? "has a negative exponent" : "is over the size limit");
    }
    return calc_pow(call);
}

static Status evaluate_base_and_exponent(const Node *power, const Scope *scope, mp_int *pair)
{
    const Scope plain = scope_outside_mod(scope);
    const Status status = evaluate(power->operands, scope, &pair[0]);
    return status == STATUS_OK ? evaluate(power->operands->next, &plain, &pair[1]) : status;
}

static Status evaluate_unary_or_power(const Node *node, const Scope *scope, mp_int *result)
{
    const bool unary = node->kind == NODE_UNARY;
    const int count = unary ? 1 : 2;
    mp_int args[2];
    if (mp_init_array(args, count) != MP_OKAY) {
        return report_no_memory();
    }
    Status status = unary ? evaluate(node->operands, scope, args)
                          : evaluate_base_and_exponent(node, scope, args);
    if (status == STATUS_OK) {
        Builtin *power = scope->under_mod ? raise_in_full : calc_pow;
        const Call call = {args, (size_t)count, result, node->place, scope->settings};
        status = apply_builtin(unary ? node->unary : power, &call, 1);
    }
    mp_clear_array(args, count);
    return status;
}

bool reduces_power(const Operation *operation, const Node *dividend)
{
    return operation->apply_to_power != NULL &&
           (node_is_negation(dividend) ? dividend->operands : dividend)->kind == NODE_POWER;
}

Status evaluate_power_remainder(const Operation *operation, const Node *dividend, Place place,
                                const Scope *scope, mp_int *result)
{
    enum { BASE, EXPONENT, DIVISOR, COUNT };
    mp_int args[COUNT];
    if (mp_init_array(args, COUNT) != MP_OKAY) {
        return report_no_memory();
    }
    const bool negated = node_is_negation(dividend);
    Call call = {args, COUNT, result, place, scope->settings};
    Status status =
        evaluate_base_and_exponent(negated ? dividend->operands : dividend, scope, args);
    if (status == STATUS_OK) {
        status = evaluate(dividend->next, scope, &args[DIVISOR]);
    }
    if (status == STATUS_OK) {
        status = apply_builtin(operation->apply_to_power, &call, 1);
    }
    if (status == STATUS_OK && negated) {
        /* Under either sign rule, -x has the same remainder as minus the remainder of x. */
        call.args = &args[DIVISOR - 1];
        call.count = 2;
        if ((status = call_finish(&call, mp_neg(result, &args[DIVISOR - 1]))) == STATUS_OK) {
            status = apply_builtin(operation->apply, &call, 1);
        }
    }
    mp_clear_array(args, COUNT);
    return status;
}

Status evaluate_chain_until(const Node *chain, const Node *end, const Scope *scope, mp_int *result)
{
    const Node *first = chain->operands, *rest = first->next;
    const Operation *operation = &rest->joiner->operation;
    Status status;
    if (rest->joiner == &mod_operator) {
        status = evaluate_modulo(first, scope, result);
        rest = rest->next;
    } else if (reduces_power(operation, first)) {
        status = evaluate_power_remainder(operation, first, rest->joiner_place, scope, result);
        rest = rest->next;
    } else {
        status = evaluate(first, scope, result);
    }
    return status == STATUS_OK ? evaluate_fold(rest, end, scope, result) : status;
}

/* Stops at the first operand whose truth is `decisive`: false for &&, true for ||. */
static Status evaluate_logic(const Node *chain, bool decisive, const Scope *scope, mp_int *result)
{
    for (const Node *operand = chain->operands; operand != NULL; operand = operand->next) {
        const Status status = evaluate(operand, scope, result);
        if (status != STATUS_OK) {
            return status;
        }
        if ((mp_cmp_z(result) != MP_EQ) == decisive) {
            return set_truth(decisive, result);
        }
    }
    return set_truth(!decisive, result);
}

Status evaluate_condition(const Node *choice, const Scope *scope, mp_int *scratch,
                          const Node **chosen)
{
    const Scope plain = scope_outside_mod(scope);
    const Node *condition = choice->operands;
    const Status status = evaluate(condition, &plain, scratch);
    *chosen = mp_iszero(scratch) ? condition->next->next : condition->next;
    return status;
}

Status evaluate(const Node *node, const Scope *scope, mp_int *result)
{
    Status status = nesting_check_stack(node->place);
    if (status != STATUS_OK) {
        return status;
    }
    switch (node->kind) {
    case NODE_UNARY:
    case NODE_POWER:
        return evaluate_unary_or_power(node, scope, result);
    case NODE_CHAIN:
        if (node_level(node) == LEVEL_BOTH || node_level(node) == LEVEL_EITHER) {
            return evaluate_logic(node, node_level(node) == LEVEL_EITHER, scope, result);
        }
        return resembles_congruence(node) ? evaluate_congruence(node, scope, result)
                                          : evaluate_chain_until(node, NULL, scope, result);
    case NODE_CONGRUENCE:
        return evaluate_congruence(node, scope, result);
    case NODE_CHOICE:
        status = evaluate_condition(node, scope, result, &node);
        return status == STATUS_OK ? evaluate(node, scope, result) : status;
    case NODE_CALL:
    case NODE_USER_CALL:
        return evaluate_several(node, scope, 1, result);
    case NODE_VARIABLE:
    case NODE_PARAMETER:
        return evaluate_variable(node, scope, result);
    case NODE_STRING: /* never here: read takes it from its call */
    case NODE_NUMBER:
        break;
    }
    return mp_copy(&node->value, result) == MP_OKAY ? STATUS_OK : report_no_memory();
}
