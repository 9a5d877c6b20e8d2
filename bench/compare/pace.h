/* How much of a change in saved times may be the machine's doing. The rivals' code is the same in
 * both runs, so their changes show that. */
#ifndef BENCH_COMPARE_PACE_H
#define BENCH_COMPARE_PACE_H

#include "compare/comparison.h"

/* Logarithms of the factors by which the machine may have raised a case's median and minimum. */
struct excuse {
    double median, minimum;
};

/* Sets each change's pace, and the comparison's allowance. Returns a new array with each change's
 * excuse for being slower in NEW, the allowance included. The changes of a case must be neighbours.
 */
struct excuse *find_excuses(struct comparison *comparison);

#endif
