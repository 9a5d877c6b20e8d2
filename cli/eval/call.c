/* Calls of built-in and user functions. Only a call gives several values, or none. */
#include "eval/evaluate.h"

Status evaluate_list(const Node *first, const Scope *scope, mp_int *results)
{
    for (const Node *node = first; node != NULL; node = node->next) {
        TRY(evaluate(node, scope, results++));
    }
    return STATUS_OK;
}

OWN_FRAME static Status call_builtin(const Node *node, const Scope *scope, mp_int *results)
{
    const Function *function = node->function;
    if (function->apply_to_power != NULL && is_signed_power(node->operands)) {
        return evaluate_power_remainder(function->apply, function->apply_to_power, node->operands,
                                        node->place, scope, results);
    }
    const char *path = function->takes_file ? node->operands->name : NULL;
    const Node *first = function->takes_file ? node->operands->next : node->operands;
    Values args SCOPED(values_free);
    TRY(check_memory(values_init(&args, node_count(first))));
    TRY(evaluate_list(first, scope, args.at));
    return function_call(
        function, &(const Call){args.at, args.count, results, node->place, scope->settings, path});
}

OWN_FRAME static Status call_user(const Node *call, const Scope *scope, size_t count,
                                  mp_int *results)
{
    const Definition *function = names_definition(scope->names, call->name);
    if (function == NULL) {
        return report_unknown_name(call, scope->names, scope->parameters,
                                   scope->settings->input_radix);
    }
    const size_t given = node_count(call->operands), needed = node_count(function->parameters);
    if (given != needed) {
        return report_syntax(call->place, "%.*s takes %zu argument%s, not %zu", QUOTED_LENGTH,
                             call->name, needed, needed == 1 ? "" : "s", given);
    }
    if (scope->calls == MAX_NESTING) {
        return report_at(call->place, STATUS_LIMIT, "recursion deeper than the limit of %d levels",
                         MAX_NESTING);
    }
    TRY(check_stack(call->place));
    Values args SCOPED(values_free);
    TRY(check_memory(values_init(&args, needed)));
    TRY(evaluate_list(call->operands, scope, args.at));
    const Scope body = {scope->settings, scope->names,     function->parameters,
                        args.at,         scope->calls + 1, false};
    const Status status = evaluate_several(function->body, &body, count, results);
    /* The error's own message has pointed into a definition; this one names the line that ran. */
    if (status != STATUS_OK && scope->calls == 0) {
        report_at(call->place, status, "in this call of %.*s", QUOTED_LENGTH, call->name);
    }
    return status;
}

size_t result_count(const Node *node, const Names *names)
{
    for (int calls = 0; node->kind == NODE_USER_CALL && calls < MAX_NESTING; calls++) {
        const Definition *function = names_definition(names, node->name);
        if (function == NULL) {
            break;
        }
        node = function->body;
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
        return report_syntax(node->place, "%s gives %zu values where one is needed", subject,
                             given);
    }
    return report_syntax(node->place, "%s gives %zu value%s for %zu names", subject, given,
                         given == 1 ? "" : "s", count);
}
