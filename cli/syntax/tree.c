#include "syntax/tree.h"

#include <stdlib.h>
#include <sys/param.h>
#include <sys/resource.h>

/* The usual size of the stack. A larger one is not used, so that its size changes no answer. */
enum { MAX_STACK_BYTES = 8 << 20 };

void tree_clear(Tree *tree)
{
    while (tree->newest != NULL) {
        Node *node = tree->newest;
        tree->newest = node->older;
        if (node->kind == NODE_NUMBER) {
            mp_clear(&node->value);
        }
        free(node->name);
        free(node);
    }
    *tree = (Tree){0};
}

size_t node_count(const Node *first)
{
    size_t count = 0;
    for (const Node *node = first; node != NULL; node = node->next) {
        count++;
    }
    return count;
}

bool node_is_open_mod(const Node *node)
{
    return node->kind == NODE_MOD && !node->bracketed;
}

const Node *node_last_operand(const Node *node)
{
    const Node *last = node->operands;
    while (last->next != NULL) {
        last = last->next;
    }
    return last;
}

bool node_tests_equality(const Node *comparison)
{
    const Operation operation = comparison->operands->next->joiner->operation;
    return operation == OP_EQUAL || operation == OP_UNEQUAL;
}

Status check_stack(Place place)
{
    /* The first check is made at the start of a statement, near the base of the stack. */
    static uintptr_t base, allowance;
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    if (base == 0) {
        base = here;
        struct rlimit limit = {.rlim_cur = MAX_STACK_BYTES};
        getrlimit(RLIMIT_STACK, &limit);
        /* The other half is for the command line, the environment and the library. */
        allowance = (uintptr_t)MIN(limit.rlim_cur, MAX_STACK_BYTES) / 2;
    }
    if ((here < base ? base - here : here - base) <= allowance) {
        return STATUS_OK;
    }
    return report_at(place, STATUS_LIMIT, "nesting and recursion are too deep for the stack");
}
