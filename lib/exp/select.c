#include "exp/select.h"

#include <stdlib.h>

static const algorithm *const algorithms[] = {
    [MP_ALGORITHM_SEPARATE] = &separate_algorithm,
    [MP_ALGORITHM_KARY] = &kary_algorithm,
    [MP_ALGORITHM_YLL] = &yll_algorithm,
    [MP_ALGORITHM_INTERLEAVE] = &interleave_algorithm,
    [MP_ALGORITHM_PIPPENGER] = &pippenger_algorithm,
};

/* One algorithm at the given width or, for 0, at its best whose table fits. */
static bool plan_method(method *plan, const job *j, const ring *r, mp_algorithm id, unsigned width)
{
    const algorithm *a = algorithms[id];
    for (unsigned cap = MAX_WIDTH; cap > 0;) {
        const unsigned w = width != 0 ? width : a->best_width(j, cap);
        const uint64_t size = a->table_size(j, w, r->element_size);
        if (size <= MP_MAX_TABLE_BYTES / sizeof(mp_digit)) {
            *plan = (method){id, w, (size_t)size};
            return true;
        }
        cap = width != 0 ? 0 : w - 1;
    }
    return false;
}

/* Interleaving does the work of SEPARATE with fewer squarings, so that is no candidate. */
static bool plan_cheapest(method *best, const job *j, const ring *r, unsigned width)
{
    const mp_algorithm last =
        j->n >= PIPPENGER_BASES ? MP_ALGORITHM_PIPPENGER : MP_ALGORITHM_INTERLEAVE;
    uint64_t least = UINT64_MAX;
    for (mp_algorithm id = MP_ALGORITHM_KARY; id <= last; id++) {
        method candidate;
        if (plan_method(&candidate, j, r, id, width)) {
            const uint64_t cost = estimate_cost(algorithms[id]->expect(j, candidate.width), r);
            if (cost < least) {
                *best = candidate;
                least = cost;
            }
        }
    }
    return least < UINT64_MAX;
}

bool select_method(method *chosen, const job *j, const ring *r, mp_algorithm id, unsigned width)
{
    for (size_t i = 0; i < j->n && width != 0; i++) {
        j->terms[i].width = width;
    }
    /* The model is not asked where the answer is known, or where asking would cost more than a
     * better answer could save. */
    if (id == MP_ALGORITHM_AUTO && j->n == 1) {
        id = MP_ALGORITHM_INTERLEAVE;
    } else if (id == MP_ALGORITHM_AUTO && j->n == 2 && width == 0 &&
               j->longest * r->mul_cost < MODEL_PAYS_CYCLES) {
        id = j->longest <= SHAMIR_EXPONENT_BITS ? MP_ALGORITHM_KARY : MP_ALGORITHM_INTERLEAVE;
    }
    return id == MP_ALGORITHM_AUTO ? plan_cheapest(chosen, j, r, width)
                                   : plan_method(chosen, j, r, id, width);
}

static int longest_first(const void *first, const void *second)
{
    const term *x = first, *y = second;
    return (x->e.bits < y->e.bits) - (x->e.bits > y->e.bits);
}

void run_method(method chosen, chain *c, const job *j, mp_digit *table)
{
    size_t sorted = 1;
    while (sorted < j->n && j->terms[sorted - 1].e.bits >= j->terms[sorted].e.bits) {
        sorted++;
    }
    if (sorted < j->n) {
        qsort(j->terms, j->n, sizeof *j->terms, longest_first);
    }
    algorithms[chosen.id]->run(c, j, chosen.width, table);
}
