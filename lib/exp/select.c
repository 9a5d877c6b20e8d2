#include "exp/select.h"

#include "exp/early_exit.h"

#include <float.h>

static const algorithm *const algorithms[] = {
    [MP_ALGORITHM_SEPARATE] = &separate_algorithm,
    [MP_ALGORITHM_KARY] = &kary_algorithm,
    [MP_ALGORITHM_YLL] = &yll_algorithm,
    [MP_ALGORITHM_INTERLEAVE] = &interleave_algorithm,
    [MP_ALGORITHM_PIPPENGER] = &pippenger_algorithm,
};

/* The best width for one exponent on its own. No more windows than ones are needed, so a sparse
 * exponent such as 65537 counts as a short one. */
static unsigned sliding_width(exponent e)
{
    static const unsigned short longest[] = SLIDING_WIDTH_BITS;
    const size_t widths = sizeof longest / sizeof *longest;
    if (e.bits <= longest[0]) {
        return 1;
    }
    size_t weight = 0;
    for (size_t i = 0; i < digits_for_bits(e.bits) && weight < e.bits; i++) {
        weight += 4 * count_ones(e.digits[i]);
    }
    unsigned width = 1;
    while (width <= widths && min_size(weight, e.bits) > longest[width - 1]) {
        width++;
    }
    return width;
}

/* Gives each term `width`, or if that is 0 its own best up to `cap`; returns the widest. */
static unsigned set_widths(const job *j, unsigned width, unsigned cap)
{
    unsigned widest = 1;
    for (term *t = j->terms; t < j->terms + j->n; t++) {
        t->width = width != 0 ? width : (unsigned)min_size(sliding_width(t->e), cap);
        widest = t->width > widest ? t->width : widest;
    }
    return widest;
}

/* The cheapest method so far; its id is MP_ALGORITHM_AUTO while there is none. */
typedef struct {
    const job *job;
    const ring *ring;
    method best;
    double cost;
} search;

/* Returns the cost of one candidate, or DBL_MAX if its table does not fit. A candidate without
 * rivals is not estimated. */
static double consider(search *s, mp_algorithm id, unsigned width, bool has_rivals)
{
    const uint64_t size = algorithms[id]->table_size(s->job, width, s->ring->element_size);
    if (size > MP_MAX_TABLE_BYTES / sizeof(mp_digit)) {
        return DBL_MAX;
    }
    double cost = 0;
    if (has_rivals) {
        const estimate work = algorithms[id]->expect(s->job, width);
        cost = work.squarings * s->ring->sqr_cost + work.multiplications * s->ring->mul_cost +
               work.scanning;
    }
    if (cost < s->cost) {
        s->best = (method){id, width, (size_t)size};
        s->cost = cost;
    }
    return cost;
}

static void consider_widths(search *s, mp_algorithm id, unsigned width, bool has_rivals)
{
    if (algorithms[id]->width_per_term) {
        /* Narrower windows only if memory is short. */
        unsigned cap = MAX_WIDTH;
        do {
            cap = set_widths(s->job, width, cap);
        } while (consider(s, id, cap, has_rivals) == DBL_MAX && width == 0 && --cap > 0);
    } else if (width != 0) {
        consider(s, id, width, has_rivals);
    } else {
        /* The cost falls with the width until the table takes over, and then only rises. */
        double before = DBL_MAX;
        for (double cost; (cost = consider(s, id, ++width, true)) < before;) {
            before = cost;
        }
    }
}

bool select_method(method *chosen, const job *j, const ring *r, mp_algorithm id, unsigned width)
{
    search s = {j, r, {MP_ALGORITHM_AUTO, 0, 0}, DBL_MAX};
    if (id != MP_ALGORITHM_AUTO) {
        consider_widths(&s, id, width, false);
    } else {
        /* Interleaving does the work of SEPARATE with fewer squarings, and with one base the others
         * are the same as it or worse. */
        consider_widths(&s, MP_ALGORITHM_INTERLEAVE, width, j->n > 1);
        if (j->n > 1) {
            consider_widths(&s, MP_ALGORITHM_KARY, width, true);
            consider_widths(&s, MP_ALGORITHM_YLL, width, true);
        }
        if (j->n >= PIPPENGER_BASES) {
            consider_widths(&s, MP_ALGORITHM_PIPPENGER, width, true);
        }
    }
    *chosen = s.best;
    return s.best.id != MP_ALGORITHM_AUTO;
}

void run_method(method chosen, chain *c, const job *j, mp_digit *table)
{
    if (!exits_before_tables(c, j)) {
        algorithms[chosen.id]->run(c, j, chosen.width, table);
    }
}
