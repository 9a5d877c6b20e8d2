/* A parsed statement. Operands are a list, so a tree is only as deep as its text is nested. */
#ifndef TMCALC_TREE_H
#define TMCALC_TREE_H

#include "functions.h"
#include "operators.h"

typedef enum {
    NODE_NUMBER,
    NODE_NEGATION, /* one operand */
    NODE_POWER,    /* the base and the exponent */
    NODE_CHAIN,    /* operands with operators of one level between them, from left to right */
    NODE_CALL      /* the arguments */
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    union {
        mp_int value;             /* of a number */
        const Function *function; /* of a call */
    };
    Node *operands;
    Node *next; /* the parent's next operand */

    /* In a chain, the operator before this operand. */
    const Operator *joiner;
    Place joiner_place;

    Node *older; /* the tree's list of all its nodes */
};

/* Owns its nodes, whether or not they have been linked to the root. */
typedef struct {
    Node *root; /* NULL for an empty statement */
    Node *newest;
} Tree;

/* A number starts as 0. Returns NULL when memory has run out. */
Node *tree_add(Tree *tree, NodeKind kind, Place place);
void tree_clear(Tree *tree);

size_t node_operand_count(const Node *node);
/* How many values the node gives. */
size_t node_result_count(const Node *node);

#endif
