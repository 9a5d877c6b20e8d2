/* Computes the value of a tree. */
#ifndef TMCALC_EVALUATE_H
#define TMCALC_EVALUATE_H

#include "tree.h"

/* `results` has node_result_count(node) initialised integers. */
Status evaluate(const Node *node, const Settings *settings, mp_int *results);

/* An array of zeros, or NULL when memory has run out. */
mp_int *values_new(size_t count);
void values_free(mp_int *values, size_t count);

#endif
