#include "statement.h"

#include "evaluate.h"
#include "output.h"
#include "report.h"
#include "values.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static Status run_expression(const Node *node, const Scope *scope, Names *names)
{
    const size_t count = result_count(node, names);
    mp_int *values = values_new(count);
    if (values == NULL) {
        return report_no_memory();
    }
    Status status = evaluate_several(node, scope, count, values);
    if (status == STATUS_OK && count > 0 && !scope->settings->quiet) {
        status = output_values(values, count, scope->settings);
    }
    if (status == STATUS_OK && count > 0 && !names_assign(names, LAST_VALUE, &values[count - 1])) {
        status = report_no_memory();
    }
    values_free(values, count);
    return status;
}

/* Every value is computed before any name changes, so `a, b = b, a` swaps. */
static Status run_assignment(const Tree *tree, const Scope *scope, Names *names)
{
    const size_t count = node_count(tree->targets), listed = node_count(tree->values);
    if (listed > 1 && listed != count) {
        return report_at(tree->targets->place, STATUS_SYNTAX, "%zu values for %zu names", listed,
                         count);
    }
    mp_int *values = values_new(count);
    if (values == NULL) {
        return report_no_memory();
    }
    Status status = listed > 1 ? evaluate_list(tree->values, scope, values)
                               : evaluate_several(tree->values, scope, count, values);
    mp_int *value = values;
    for (const Node *target = tree->targets; target != NULL && status == STATUS_OK;
         target = target->next, value++) {
        const bool discarded = strcmp(target->name, LAST_VALUE) == 0;
        if (!discarded && !names_assign(names, target->name, value)) {
            status = report_no_memory();
        }
    }
    values_free(values, count);
    return status;
}

static Status run(Tree *tree, Names *names, const Settings *settings)
{
    const Scope scope = {.settings = settings, .names = names};
    switch (tree->kind) {
    case STATEMENT_EXPRESSION:
        return run_expression(tree->values, &scope, names);
    case STATEMENT_ASSIGNMENT:
        return run_assignment(tree, &scope, names);
    case STATEMENT_DEFINITION:
        return names_define(names, tree) ? STATUS_OK : report_no_memory();
    case STATEMENT_EMPTY:
        break;
    }
    return STATUS_OK;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Status statement_run(Tree *tree, Names *names, const Settings *settings)
{
    if (!settings->time || tree->kind == STATEMENT_EMPTY) {
        return run(tree, names, settings);
    }
    const double start = seconds_now();
    Status status = run(tree, names, settings);
    const double seconds = seconds_now() - start;
    /* The answer comes before its time where both streams go to one file. */
    if (status == STATUS_OK && (status = output_flush()) == STATUS_OK) {
        fprintf(stderr, "time: %.6f s\n", seconds);
    }
    return status;
}
