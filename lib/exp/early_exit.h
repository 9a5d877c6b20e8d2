/* The early exit (Brun, "Fast square and multiply modular exponentiation"). A chain stops when its
 * product is 0; this is the part that comes before a chain starts. */
#ifndef TMATH_EXP_EARLY_EXIT_H
#define TMATH_EXP_EARLY_EXIT_H

#include "exp/algorithm.h"

#define exits_before_tables PRIVATE(exits_before_tables)

/* Stops an empty chain if the job's product can be shown to be 0 at next to no cost. Otherwise
 * returns false and leaves it empty. */
bool exits_before_tables(chain *c, const job *j);

#endif
