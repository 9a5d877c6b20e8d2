/* Choosing an algorithm and a window for a job, and running it. */
#ifndef TMATH_EXP_SELECT_H
#define TMATH_EXP_SELECT_H

#include "exp/algorithm.h"

#define select_method PRIVATE(select_method)
#define run_method PRIVATE(run_method)

typedef struct {
    mp_algorithm id;
    unsigned width;
    size_t table_size; /* in digits */
} method;

/* Completes the caller's choice, where id or width is 0, with the cheapest by the cost model, and
 * sets the terms' widths. Needs only the job's exponents and the ring's plan. Returns false if no
 * such table fits MP_MAX_TABLE_BYTES. */
bool select_method(method *chosen, const job *j, const ring *r, mp_algorithm id, unsigned width);

/* Takes an empty chain to the job's product. May reorder the terms. */
void run_method(method chosen, chain *c, const job *j, mp_digit *table);

#endif
