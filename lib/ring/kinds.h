/* Each kind of ring completes a plan, or returns false. That takes the modulus's sizes, and not
 * yet its digits. */
#ifndef TMATH_RING_KINDS_H
#define TMATH_RING_KINDS_H

#include "ring/ring.h"

#define barrett_plan PRIVATE(barrett_plan)
#define montgomery_plan PRIVATE(montgomery_plan)
#define montgomery52_plan PRIVATE(montgomery52_plan)
#define split_plan PRIVATE(split_plan)
#define ring_plan_sizes PRIVATE(ring_plan_sizes)

bool barrett_plan(ring *r);
bool montgomery_plan(ring *r);
bool montgomery52_plan(ring *r);
bool split_plan(ring *r);

/* ring_plan for a modulus of these sizes, which the caller has to set before it prepares. */
bool ring_plan_sizes(ring *r, mp_reduction kind, size_t bits, size_t twos, ring_use use);

#endif
