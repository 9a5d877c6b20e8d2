/* Names and calls. Only a call gives several values, or none. */
#include "evaluate.h"

#include "nearest.h"
#include "nesting.h"
#include "parser.h"
#include "read.h"
#include "report.h"
#include "values.h"

static Status report_unknown(const Node *node, const Scope *scope)
{
    const Definition *function = scope->function;
    return report_unknown_name(node, scope->names,
                               function != NULL ? function->tree.targets->operands : NULL,
                               scope->settings->input_radix);
}

Status evaluate_variable(const Node *variable, const Scope *scope, mp_int *result)
{
    const mp_int *value = variable->kind == NODE_PARAMETER
                              ? &scope->arguments[variable->index]
                              : names_value(scope->names, variable->name);
    if (value == NULL) {
        return report_unknown(variable, scope);
    }
    return mp_copy(value, result) == MP_OKAY ? STATUS_OK : report_no_memory();
}

Status evaluate_list(const Node *first, const Scope *scope, mp_int *results)
{
    Status status = STATUS_OK;
    for (const Node *node = first; node != NULL && status == STATUS_OK; node = node->next) {
        status = evaluate(node, scope, results++);
    }
    return status;
}

static Status call_builtin(const Node *node, const Scope *scope, mp_int *results)
{
    const Function *function = node->function;
    if (reduces_power(&function->operation, node->operands)) {
        return evaluate_power_remainder(&function->operation, node->operands, node->place, scope,
                                        results);
    }
    const Node *first = takes_file(function) ? node->operands->next : node->operands;
    const size_t count = node_count(first);
    mp_int *args = values_new(count);
    if (args == NULL) {
        return report_no_memory();
    }
    Status status = evaluate_list(first, scope, args);
    if (status == STATUS_OK && takes_file(function)) {
        status = read_number(node->operands->name, args, node->place, scope->settings, results);
    } else if (status == STATUS_OK) {
        const Call call = {args, count, results, node->place, scope->settings};
        status = apply_builtin(function->operation.apply, &call, function->results);
    }
    values_free(args, count);
    return status;
}

static Status check_user_call(const Node *call, const Definition *function, const Scope *scope)
{
    const size_t count = node_count(call->operands), needed = function->parameter_count;
    if (count != needed) {
        return report_at(call->place, STATUS_SYNTAX, "%.*s takes %zu argument%s, not %zu",
                         QUOTED_LENGTH, call->name, needed, needed == 1 ? "" : "s", count);
    }
    if (scope->calls == MAX_NESTING) {
        return report_at(call->place, STATUS_LIMIT, "recursion deeper than the limit of %d levels",
                         MAX_NESTING);
    }
    return nesting_check_stack(call->place);
}

static Status call_user(const Node *call, const Scope *scope, size_t count, mp_int *results)
{
    const Definition *function = names_definition(scope->names, call->name);
    if (function == NULL) {
        return report_unknown(call, scope);
    }
    Status status = check_user_call(call, function, scope);
    if (status != STATUS_OK) {
        return status;
    }
    mp_int *args = values_new(function->parameter_count);
    if (args == NULL) {
        return report_no_memory();
    }
    if ((status = evaluate_list(call->operands, scope, args)) == STATUS_OK) {
        const Scope body = {scope->settings, scope->names, function, args, scope->calls + 1, false};
        status = evaluate_several(function->tree.values, &body, count, results);
        /* The message has pointed into a definition; this names the line that was running. */
        if (status != STATUS_OK && scope->calls == 0) {
            report_at(call->place, status, "in this call of %.*s", QUOTED_LENGTH, call->name);
        }
    }
    values_free(args, function->parameter_count);
    return status;
}

size_t result_count(const Node *node, const Names *names)
{
    for (int calls = 0; node->kind == NODE_USER_CALL && calls < MAX_NESTING; calls++) {
        const Definition *function = names_definition(names, node->name);
        if (function == NULL) {
            break;
        }
        node = function->tree.values;
    }
    return node->kind == NODE_CALL ? node->function->results : 1;
}

Status evaluate_several(const Node *node, const Scope *scope, size_t count, mp_int *results)
{
    const Scope plain = scope_outside_mod(scope);
    if (node->kind == NODE_USER_CALL) {
        return call_user(node, &plain, count, results);
    }
    const bool is_call = node->kind == NODE_CALL;
    const size_t given = result_count(node, scope->names);
    if (given == count) {
        return is_call ? call_builtin(node, &plain, results) : evaluate(node, scope, results);
    }
    const char *subject = is_call ? node->function->name : "this";
    if (count == 1) {
        return report_at(node->place, STATUS_SYNTAX, "%s gives %zu values where one is needed",
                         subject, given);
    }
    return report_at(node->place, STATUS_SYNTAX, "%s gives %zu value%s for %zu names", subject,
                     given, given == 1 ? "" : "s", count);
}
