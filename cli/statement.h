/* Carries out a parsed statement. */
#ifndef TMCALC_STATEMENT_H
#define TMCALC_STATEMENT_H

#include "names.h"

/* Prints an expression's values, or changes the names. A definition takes over the tree. */
Status statement_run(Tree *tree, Names *names, const Settings *settings);

#endif
