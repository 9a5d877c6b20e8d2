#include "tree.h"

#include "builtins.h"

#include <stdlib.h>

static bool has_name(NodeKind kind)
{
    return kind == NODE_STRING || kind == NODE_VARIABLE || kind == NODE_USER_CALL;
}

Node *tree_add(Tree *tree, NodeKind kind, Place place)
{
    Node *node = malloc(sizeof *node);
    if (node == NULL) {
        return NULL;
    }
    *node = (Node){.kind = kind, .place = place, .older = tree->newest};
    if (has_name(kind)) {
        node->name = NULL;
    } else if (kind == NODE_NUMBER && mp_init(&node->value) != MP_OKAY) {
        free(node);
        return NULL;
    }
    tree->newest = node;
    return node;
}

void tree_clear(Tree *tree)
{
    while (tree->newest != NULL) {
        Node *node = tree->newest;
        tree->newest = node->older;
        if (node->kind == NODE_NUMBER) {
            mp_clear(&node->value);
        } else if (has_name(node->kind)) {
            free(node->name);
        }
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

Level node_level(const Node *chain)
{
    return chain->operands->next->joiner->level;
}

bool node_is_negation(const Node *node)
{
    return node->kind == NODE_UNARY && node->unary == calc_neg;
}

bool node_is_open_chain(const Node *node)
{
    return node->kind == NODE_CHAIN && !node->bracketed;
}

bool node_is_open_mod(const Node *node)
{
    return node_is_open_chain(node) && node_level(node) == LEVEL_MOD;
}

const Node *node_last_operand(const Node *node)
{
    const Node *last = node->operands;
    while (last->next != NULL) {
        last = last->next;
    }
    return last;
}
