/* A parsed statement. Operands are a list, so a tree is only as deep as its text is nested. */
#ifndef TMCALC_TREE_H
#define TMCALC_TREE_H

#include "functions.h"
#include "operators.h"

typedef enum {
    NODE_NUMBER,
    NODE_STRING,     /* a file's name, as the first argument of read */
    NODE_VARIABLE,   /* also `_` */
    NODE_PARAMETER,  /* of the user function whose body this is */
    NODE_UNARY,      /* one operand */
    NODE_POWER,      /* the base and the exponent */
    NODE_CHAIN,      /* operands with operators of one level between them, from left to right */
    NODE_CONGRUENCE, /* the two sides, joined as in a chain, and the modulus, joined by mod */
    NODE_CHOICE,     /* the three operands of ?: */
    NODE_CALL,       /* the arguments */
    NODE_USER_CALL   /* the arguments */
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    bool bracketed; /* it stands in parentheses of its own */
    Place place;
    union {
        mp_int value;             /* of a number */
        char *name;               /* of a string, a variable or a user call; the node owns it */
        size_t index;             /* of a parameter */
        Builtin *unary;           /* of a unary operator */
        const Function *function; /* of a call */
    };
    Node *operands;
    Node *next; /* the parent's next operand */

    /* In a chain, the operator before this operand. */
    const Operator *joiner;
    Place joiner_place;

    Node *older; /* the tree's list of all its nodes */
};

typedef enum {
    STATEMENT_EMPTY,
    STATEMENT_EXPRESSION,
    STATEMENT_ASSIGNMENT,
    STATEMENT_DEFINITION
} StatementKind;

/* Owns its nodes, whether or not they have been linked to the statement. */
typedef struct {
    StatementKind kind;
    Node *targets;     /* before '=': a list of variables, or a user call with its parameters */
    Node *values;      /* a list, of more than one only in an assignment */
    size_t start, end; /* of the statement's text, in its source's lines */
    Node *newest;
} Tree;

/* A number starts as 0, a name as NULL. Returns NULL when memory has run out. */
Node *tree_add(Tree *tree, NodeKind kind, Place place);
void tree_clear(Tree *tree);

/* The length of the list that starts at `first`. */
size_t node_count(const Node *first);
/* Of a chain's operators. */
Level node_level(const Node *chain);
bool node_is_negation(const Node *node);
/* Whether it is a chain with no parentheses around it, and one of `mod`s. */
bool node_is_open_chain(const Node *node);
bool node_is_open_mod(const Node *node);
/* Of a node that has operands. */
const Node *node_last_operand(const Node *node);

#endif
