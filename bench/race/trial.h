/* Finds the contenders that cannot finish a case, before they can hold it up. */
#ifndef BENCH_RACE_TRIAL_H
#define BENCH_RACE_TRIAL_H

#include "race/lineup.h"

/* Tries each explicit method, and each rival with more than two bases. One that the library refuses
 * becomes absent, as does one whose call takes over a second and over twice the budget. */
void try_risky_contenders(struct lineup *lineup, double budget);

#endif
