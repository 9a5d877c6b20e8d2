#include "tree.h"

#include <stdlib.h>

Node *tree_add(Tree *tree, NodeKind kind, Place place)
{
    Node *node = malloc(sizeof *node);
    if (node == NULL) {
        return NULL;
    }
    *node = (Node){.kind = kind, .place = place, .older = tree->newest};
    if (kind == NODE_NUMBER && mp_init(&node->value) != MP_OKAY) {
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
        }
        free(node);
    }
    tree->root = NULL;
}

size_t node_operand_count(const Node *node)
{
    size_t count = 0;
    for (const Node *operand = node->operands; operand != NULL; operand = operand->next) {
        count++;
    }
    return count;
}

size_t node_result_count(const Node *node)
{
    return node->kind == NODE_CALL ? node->function->results : 1;
}
