/* Each kind of ring completes a plan whose modulus is set, or returns false. */
#ifndef TMATH_RING_KINDS_H
#define TMATH_RING_KINDS_H

#include "ring/ring.h"

#define barrett_plan PRIVATE(barrett_plan)
#define montgomery_plan PRIVATE(montgomery_plan)
#define montgomery52_plan PRIVATE(montgomery52_plan)

bool barrett_plan(ring *r);
bool montgomery_plan(ring *r);
bool montgomery52_plan(ring *r);

#endif
