/* Times a verified line-up in short interleaved samples. */
#ifndef BENCH_SAMPLER_H
#define BENCH_SAMPLER_H

#include "lineup.h"

/* Fills in the findings of every contender that is not absent. It takes about `budget` seconds,
 * but never fewer than OPERAND_SETS samples of each. False if a call fails, with a message, or
 * after an interrupt. */
bool sample_lineup(struct lineup *lineup, double budget);

#endif
