/* The choice among the rings. */
#include "ring/kinds.h"

#include "kernel/thresholds.h"
#include "nat/nat.h"

bool ring_plan(ring *r, ring_kind kind, const mp_digit *m, size_t n)
{
    r->kind = kind;
    r->m = m;
    r->n = n;
    r->loops = loops();
    if (kind == RING_BARRETT) {
        return barrett_plan(r);
    }
    return m[0] % 2 == 1 && (kind == RING_MONTGOMERY ? montgomery_plan(r) : montgomery52_plan(r));
}

void ring_plan_fastest(ring *r, const mp_digit *m, size_t n)
{
    if (nat_bits(m, n) >= MONTGOMERY52_BITS && ring_plan(r, RING_MONTGOMERY52, m, n)) {
        return;
    }
    if (n >= BARRETT_DIGITS || !ring_plan(r, RING_MONTGOMERY, m, n)) {
        ring_plan(r, RING_BARRETT, m, n);
    }
}
