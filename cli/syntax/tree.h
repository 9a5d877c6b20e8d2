/* A parsed statement, as a tree of named nodes. The operands of a node are a list, so a tree is
 * only as deep as its text is nested. */
#ifndef TMCALC_TREE_H
#define TMCALC_TREE_H

#include "builtins/builtins.h"

typedef enum {
    /* Chains: operands with operators of one rank between them, applied from left to right. Their
     * order here is that of precedence, loosest first. */
    NODE_LOGICAL_OR,
    NODE_LOGICAL_AND,
    NODE_COMPARISON, /* always two operands */
    NODE_MOD,
    NODE_BIT_OR,
    NODE_BIT_AND,
    NODE_SHIFT,
    NODE_SUM,
    NODE_PRODUCT,

    NODE_POWER,      /* operands: the base and the exponent */
    NODE_NEGATION,   /* -a */
    NODE_NOT,        /* !a */
    NODE_COMPLEMENT, /* ~a */
    NODE_CONGRUENCE, /* operands: the two sides, joined as in a comparison, and the modulus */
    NODE_CHOICE,     /* operands: the three of ?: */
    NODE_CALL,       /* of a built-in function; operands: the arguments */
    NODE_USER_CALL,  /* operands: the arguments */
    NODE_NUMBER,
    NODE_STRING,    /* a file's name, as the first argument of read */
    NODE_VARIABLE,  /* also `_` */
    NODE_PARAMETER, /* of the user function whose body this is */

    /* Statements. Any expression is a statement too. */
    NODE_ASSIGNMENT, /* targets: variables; operands: their values, or one call that gives all */
    NODE_DEFINITION  /* targets: the name and parameters, as a user call; operand: the body */
} NodeKind;

/* What an operator does, however it was spelt. */
typedef enum {
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MOD,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_BIT_AND,
    OP_BIT_OR,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_OTHER /* the kind of its node is enough to tell what it does */
} Operation;

typedef struct {
    const char *symbol;
    NodeKind node; /* the kind of node that the operator makes */
    Operation operation;
    bool needs_modulus; /* it is a sign of congruence */
} Operator;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    bool bracketed; /* it stands in parentheses of its own */
    Place place;
    char *name; /* as written, for a node that starts with a name or a string; the node owns it */
    union {
        mp_int value;             /* of a number */
        size_t index;             /* of a parameter */
        const Function *function; /* of a built-in call */
        Node *targets;            /* of a statement: the list before its '=' */
    };
    Node *operands;
    Node *next; /* the parent's next operand */

    /* In a chain, the operator before this operand. */
    const Operator *joiner;
    Place joiner_place;

    Node *older; /* the tree's list of all its nodes */
};

/* Owns its nodes, including those that a failed parse has not linked to the root. */
typedef struct {
    Node *root;        /* NULL for an empty statement */
    size_t start, end; /* of the statement's text, as offsets in its lines */
    Node *newest;
} Tree;

/* The variable that holds the last value. */
#define LAST_VALUE "_"

void tree_clear(Tree *tree);

/* The length of the list that starts at `first`. */
size_t node_count(const Node *first);
const Node *node_last_operand(const Node *node);
/* Whether a node is a chain of `mod`s with no parentheses around it. */
bool node_is_open_mod(const Node *node);
/* Whether a comparison is == or !=, in any spelling. */
bool node_tests_equality(const Node *comparison);

/* The limit on nesting within a statement, and on calls in progress. */
enum { MAX_NESTING = 1000 };

/* Refuses to recurse further once half of the stack is in use. MAX_NESTING alone is not enough, as
 * each of 1,000 calls may stand 1,000 levels deep in its function. */
Status check_stack(Place place);

#endif
