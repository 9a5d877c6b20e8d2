#include "evaluate.h"

#include "builtins.h"
#include "report.h"
#include "size.h"

#include <stdlib.h>

/* A count fits an int because it is below the length of a line. */
mp_int *values_new(size_t count)
{
    mp_int *values = calloc(count > 0 ? count : 1, sizeof *values);
    if (values != NULL && mp_init_array(values, (int)count) != MP_OKAY) {
        free(values);
        return NULL;
    }
    return values;
}

void values_free(mp_int *values, size_t count)
{
    mp_clear_array(values, (int)count);
    free(values);
}

static Status apply(Builtin *builtin, const Call *call, size_t result_count)
{
    Status status = builtin(call);
    for (size_t i = 0; i < result_count && status == STATUS_OK; i++) {
        status = size_check(&call->result[i], call->place, call->settings->max_bits);
    }
    return status;
}

static Status evaluate_list(const Node *first, const Settings *settings, mp_int *values)
{
    Status status = STATUS_OK;
    for (const Node *node = first; node != NULL && status == STATUS_OK; node = node->next) {
        status = evaluate(node, settings, values++);
    }
    return status;
}

/* Applies a builtin to the values of all the node's operands. */
static Status evaluate_with(Builtin *builtin, const Node *node, const Settings *settings,
                            mp_int *results)
{
    const size_t count = node_operand_count(node);
    mp_int *args = values_new(count);
    if (args == NULL) {
        return report_no_memory();
    }
    Status status = evaluate_list(node->operands, settings, args);
    if (status == STATUS_OK) {
        const Call call = {args, count, results, node->place, settings};
        status = apply(builtin, &call, node_result_count(node));
    }
    values_free(args, count);
    return status;
}

/* Whether this is the remainder of a^e or of -a^e, which needs no a^e. */
static bool reduces_power(const Operation *operation, const Node *dividend)
{
    const Node *power = dividend->kind == NODE_NEGATION ? dividend->operands : dividend;
    return operation->apply_to_power != NULL && power->kind == NODE_POWER;
}

/* The divisor is the operand after the dividend. */
static Status evaluate_power_remainder(const Operation *operation, const Node *dividend,
                                       Place place, const Settings *settings, mp_int *result)
{
    enum { BASE, EXPONENT, DIVISOR, COUNT };
    mp_int args[COUNT];
    if (mp_init_array(args, COUNT) != MP_OKAY) {
        return report_no_memory();
    }
    const bool negated = dividend->kind == NODE_NEGATION;
    const Node *power = negated ? dividend->operands : dividend;
    Status status = evaluate_list(power->operands, settings, args);
    if (status == STATUS_OK) {
        status = evaluate(dividend->next, settings, &args[DIVISOR]);
    }
    if (status == STATUS_OK) {
        status = apply(operation->apply_to_power, &(Call){args, COUNT, result, place, settings}, 1);
    }
    if (status == STATUS_OK && negated) {
        /* Under either sign rule, -x has the same remainder as minus the remainder of x. */
        mp_int *pair = &args[DIVISOR - 1];
        const Call call = {pair, 2, result, place, settings};
        if ((status = call_finish(&call, mp_neg(result, &pair[0]))) == STATUS_OK) {
            status = apply(operation->apply, &call, 1);
        }
    }
    mp_clear_array(args, COUNT);
    return status;
}

/* Folds the operands from `next` onward into `result`, in a loop however many there are. */
static Status fold_chain(const Node *next, const Settings *settings, mp_int *result)
{
    mp_int pair[2];
    if (mp_init_array(pair, 2) != MP_OKAY) {
        return report_no_memory();
    }
    Status status = STATUS_OK;
    for (; next != NULL && status == STATUS_OK; next = next->next) {
        mp_exch(&pair[0], result);
        if ((status = evaluate(next, settings, &pair[1])) == STATUS_OK) {
            const Call call = {pair, 2, result, next->joiner_place, settings};
            status = apply(next->joiner->operation.apply, &call, 1);
        }
    }
    mp_clear_array(pair, 2);
    return status;
}

static Status evaluate_chain(const Node *chain, const Settings *settings, mp_int *result)
{
    const Node *first = chain->operands, *rest = first->next;
    const Operation *operation = &rest->joiner->operation;
    Status status;
    if (reduces_power(operation, first)) {
        status = evaluate_power_remainder(operation, first, rest->joiner_place, settings, result);
        rest = rest->next;
    } else {
        status = evaluate(first, settings, result);
    }
    return status == STATUS_OK ? fold_chain(rest, settings, result) : status;
}

static Status evaluate_call(const Node *call, const Settings *settings, mp_int *results)
{
    const Operation *operation = &call->function->operation;
    if (reduces_power(operation, call->operands)) {
        return evaluate_power_remainder(operation, call->operands, call->place, settings, results);
    }
    return evaluate_with(operation->apply, call, settings, results);
}

Status evaluate(const Node *node, const Settings *settings, mp_int *results)
{
    switch (node->kind) {
    case NODE_NEGATION:
        return evaluate_with(calc_neg, node, settings, results);
    case NODE_POWER:
        return evaluate_with(calc_pow, node, settings, results);
    case NODE_CHAIN:
        return evaluate_chain(node, settings, results);
    case NODE_CALL:
        return evaluate_call(node, settings, results);
    case NODE_NUMBER:
        break;
    }
    return mp_copy(&node->value, results) == MP_OKAY ? STATUS_OK : report_no_memory();
}
