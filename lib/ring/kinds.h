/* Each kind of ring completes a plan, or returns false. That takes the modulus's sizes, and not
 * yet its digits. */
#ifndef TMATH_RING_KINDS_H
#define TMATH_RING_KINDS_H

#include "ring/ring.h"

#define barrett_plan PRIVATE(barrett_plan)
#define montgomery_plan PRIVATE(montgomery_plan)
#define vector_plan PRIVATE(vector_plan)
#define split_plan PRIVATE(split_plan)
#define ring_plan_sizes PRIVATE(ring_plan_sizes)

bool barrett_plan(ring *r);
bool montgomery_plan(ring *r);
bool vector_plan(ring *r);
bool split_plan(ring *r);

/* ring_plan for a modulus of these sizes, which the caller has to set before it prepares. */
bool ring_plan_sizes(ring *r, mp_reduction kind, size_t bits, size_t twos, ring_use use);

/* The cycles of so many products of two digits. */
static inline uint64_t digit_pairs_cost(const ring *r, uint64_t pairs)
{
    return pairs * r->kernel->costs->hundred_digit_pairs / 100;
}

static inline void set_product_costs(ring *r, uint64_t mul_cost)
{
    r->mul_cost = mul_cost;
    r->sqr_cost = mul_cost * r->kernel->costs->squaring_percent / 100;
}

#endif
