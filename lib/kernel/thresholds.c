/* Reads the threshold file, and stops the build if it is damaged or inconsistent. */
#include "kernel/thresholds.h"

#ifndef TMATH_THRESHOLDS
#define TMATH_THRESHOLDS "kernel/thresholds.def"
#endif

#define THRESHOLDS_FORMAT(number)
#define THRESHOLDS_END

thresholds kernel_thresholds[KERNEL_COUNT] = {
#define THRESHOLD(name, portable, adx, ifma)                                                       \
    [0].name = (portable), [1].name = (adx), [2].name = (ifma),
#include TMATH_THRESHOLDS
};
