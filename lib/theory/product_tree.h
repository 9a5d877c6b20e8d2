/* The product of a stream of factors of like size, multiplied as a balanced tree. */
#ifndef TMATH_THEORY_PRODUCT_TREE_H
#define TMATH_THEORY_PRODUCT_TREE_H

#include "api/integer.h"

#define tree_include PRIVATE(tree_include)
#define tree_include_word PRIVATE(tree_include_word)
#define tree_finish PRIVATE(tree_finish)

/* Enough for 2^32 - 1 leaves, which is more than a product within the size limit has. */
enum { TREE_LEVELS = 32 };

/* A binary counter: if bit i of `leaves` is set, level[i] is a product of 2^i leaves. */
typedef struct {
    mp_int level[TREE_LEVELS], carry;
    uint32_t leaves;
    uint64_t word; /* small factors gather here until they fill a leaf */
    int status;    /* after an error, factors are ignored */
} product_tree;

#define EMPTY_TREE ((product_tree){.word = 1, .status = MP_OKAY})

void tree_include(product_tree *tree, const mp_int *factor);
/* The same as tree_include, for a machine word of at least 1. */
void tree_include_word(product_tree *tree, uint64_t factor);
/* Multiplies r by the product and frees the tree. After an error r holds any value. */
int tree_finish(product_tree *tree, mp_int *r);

#endif
