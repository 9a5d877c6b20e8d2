#include "theory/product_tree.h"

#include "api/word.h"

void tree_include(product_tree *tree, const mp_int *factor)
{
    if (tree->status != MP_OKAY) {
        return;
    }
    int err = mp_copy(factor, &tree->carry);
    size_t i = 0;
    for (; err == MP_OKAY && (tree->leaves >> i & 1) != 0; i++) {
        err = mp_mul(&tree->level[i], &tree->carry, &tree->carry);
    }
    mp_exch(&tree->level[i], &tree->carry);
    tree->leaves++;
    tree->status = err;
}

void tree_include_word(product_tree *tree, uint64_t factor)
{
    if (mul_high64(tree->word, factor) != 0) {
        tree_include(tree, WORD(tree->word));
        tree->word = 1;
    }
    tree->word *= factor;
}

int tree_finish(product_tree *tree, mp_int *r)
{
    int err = tree->status != MP_OKAY ? tree->status : mp_set_u64(&tree->carry, tree->word);
    for (size_t i = 0; i < TREE_LEVELS; i++) {
        if (err == MP_OKAY && (tree->leaves >> i & 1) != 0) {
            err = mp_mul(&tree->level[i], &tree->carry, &tree->carry);
        }
        mp_clear(&tree->level[i]);
    }
    if (err == MP_OKAY) {
        err = mp_mul(r, &tree->carry, r);
    }
    mp_clear(&tree->carry);
    return err;
}
