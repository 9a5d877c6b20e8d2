/* Random bytes from the operating system. */
#ifndef TMATH_BASE_ENTROPY_H
#define TMATH_BASE_ENTROPY_H

#include "base/digit.h"

#define entropy_fill PRIVATE(entropy_fill)

/* Fills `bytes` and returns MP_OKAY, or MP_ERR if the system refuses. */
int entropy_fill(unsigned char *bytes, size_t size);

#endif
