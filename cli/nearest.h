/* What a mistyped name most likely means. */
#ifndef TMCALC_NEAREST_H
#define TMCALC_NEAREST_H

#include "names.h"

/* The nearest built-in function, or NULL if none is near. */
const Function *function_nearest(const char *typed);

/* Reports a variable or user call that has no definition, and returns STATUS_SYNTAX.
 * `parameters` lists those of the function that it stands in, if any. */
Status report_unknown_name(const Node *node, const Names *names, const Node *parameters,
                           int input_radix);

#endif
