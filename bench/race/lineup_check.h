/* The untimed runs of a line-up: the check that its contenders agree, and their counts. */
#ifndef BENCH_RACE_LINEUP_CHECK_H
#define BENCH_RACE_LINEUP_CHECK_H

#include "race/lineup.h"

/* Runs everyone on every operand set. False if a call fails or two answers differ, with the
 * operands and answers on standard error; or, silently, after an interrupt. */
bool lineup_verify(const struct lineup *lineup);
/* Fills in the tallies. False if a call fails, with a message, or after an interrupt. */
bool lineup_count(struct lineup *lineup);

#endif
