/* Measuring one threshold. */
#ifndef BENCH_TUNER_H
#define BENCH_TUNER_H

#include "probes.h"

/* Sets the threshold for the kernel in use, in about `budget` seconds. The earlier thresholds must
 * have their values, and the later ones be threshold_never. If a call fails or the two algorithms
 * disagree, the program ends with STATUS_WRONG. */
void tune_threshold(const struct threshold *threshold, double budget);

#endif
