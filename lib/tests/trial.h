/* Calls a function on the current operands and holds it to its row: the status, the value and
 * canonical form of every result, every other integer unchanged, and a clean heap. */
#ifndef TESTS_TRIAL_H
#define TESTS_TRIAL_H

#include "operands.h"

/* One call, with every argument apart. Returns whether the operands were in the domain. */
bool check_call(const function *f);
/* The same, with the failure of the Nth allocation for every N. */
bool check_failures(const function *f);
/* Every way in which the arguments can share integers or be NULL, in integers with and without
 * room to spare; and in each, the failure of the Nth allocation for every N. */
void check_aliasing_and_failures(const function *f);

#endif
