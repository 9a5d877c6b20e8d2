/* The limits on depth, for the parser and the evaluator, which both recurse. */
#ifndef TMCALC_NESTING_H
#define TMCALC_NESTING_H

#include "source.h"

/* Of parentheses, calls, signs, exponents and choices in a statement, and of calls in progress. */
enum { MAX_NESTING = 1000 };

/* Refuses to go deeper once half of the stack is in use. MAX_NESTING alone is not enough, as each
 * of 1,000 calls may stand 1,000 levels deep in its function. */
Status nesting_check_stack(Place place);

#endif
