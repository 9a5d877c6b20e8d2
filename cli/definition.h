/* A user function. It outlives the line that defined it, so it has its own copy of the text, and
 * its messages point into that. */
#ifndef TMCALC_DEFINITION_H
#define TMCALC_DEFINITION_H

#include "tree.h"

typedef struct {
    Tree tree;
    size_t parameter_count;
    char *text;    /* as it was written */
    Text label;    /* the source's name */
    Source source; /* the text as lines */
} Definition;

/* Takes over the tree of a STATEMENT_DEFINITION, or returns NULL when memory has run out. */
Definition *definition_new(Tree *tree);
/* Accepts NULL. */
void definition_free(Definition *definition);

#endif
