/* What the two simultaneous methods share: a table of the products x[0]^E[0] ... x[n-1]^E[n-1]
 * with every E[i] < 2^width. An entry's index has E[i] in its i-th field of `width` bits. */
#ifndef TMATH_EXP_JOINT_H
#define TMATH_EXP_JOINT_H

#include "exp/algorithm.h"

#define joint_best_width PRIVATE(joint_best_width)
#define joint_table_size PRIVATE(joint_table_size)
#define joint_fill PRIVATE(joint_fill)
#define joint_mean_rate PRIVATE(joint_mean_rate)

unsigned joint_best_width(const job *j, unsigned cap);
uint64_t joint_table_size(const job *j, unsigned width, size_t size);

typedef enum { JOINT_ALL, JOINT_SOME_ODD } joint_subset;

/* Makes all entries but 0, or just those in which some E[i] is odd. */
void joint_fill(chain *c, const job *j, unsigned width, joint_subset subset, mp_digit *table);

/* The mean, over the bit positions, of rate(the exponents that reach that high, width). */
uint64_t joint_mean_rate(const job *j, unsigned width, uint64_t (*rate)(size_t, unsigned));

/* The index in which every E[i] is 1. */
static inline size_t joint_low_bits(const job *j, unsigned width)
{
    size_t index = 0;
    for (size_t i = 0; i < j->n; i++) {
        index = index << width | 1;
    }
    return index;
}

/* The index whose fields are the exponents' bits [position, position + length). */
static inline size_t joint_index(const job *j, unsigned width, size_t position, unsigned length)
{
    size_t index = 0;
    for (size_t i = j->n; i-- > 0;) {
        index = index << width | exponent_field(j->terms[i].e, position, length);
    }
    return index;
}

#endif
