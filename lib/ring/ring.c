/* The choice among the rings. */
#include "ring/kinds.h"

#include "kernel/thresholds.h"
#include "nat/nat.h"

/* For the rings whose elements are fully reduced. */
static bool all_digits_zero(const ring *r, const mp_digit *x)
{
    return nat_trim(x, r->n) == 0;
}

static bool plan_kind(ring *r, mp_reduction kind)
{
    const bool odd = r->m[0] % 2 == 1;
    r->kind = kind;
    switch (kind) {
    case MP_REDUCTION_BARRETT:
        return barrett_plan(r);
    case MP_REDUCTION_MONTGOMERY:
        return odd && montgomery_plan(r);
    case MP_REDUCTION_MONTGOMERY52:
        return odd && montgomery52_plan(r);
    default:
        return false;
    }
}

bool ring_plan(ring *r, mp_reduction kind, const mp_digit *m, size_t n)
{
    r->m = m;
    r->n = n;
    r->loops = loops();
    r->is_zero = all_digits_zero;
    r->zero_factor = 1;
    r->zero_bound = 0;
    if (kind != MP_REDUCTION_AUTO) {
        return plan_kind(r, kind);
    }
    return (nat_bits(m, n) >= MONTGOMERY52_BITS && plan_kind(r, MP_REDUCTION_MONTGOMERY52)) ||
           (n < BARRETT_DIGITS && plan_kind(r, MP_REDUCTION_MONTGOMERY)) ||
           plan_kind(r, MP_REDUCTION_BARRETT);
}
