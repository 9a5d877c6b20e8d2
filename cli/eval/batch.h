/* Small operands that are combined with each other before they meet a large value. Applied one at
 * a time, n of them would cost n passes over that value. */
#ifndef TMCALC_BATCH_H
#define TMCALC_BATCH_H

#include <stdbool.h>
#include <tmath.h>

/* An associative operation of the library, whose result may be its first operand. */
typedef int Combiner(const mp_int *a, const mp_int *b, mp_int *result);

/* {0} is an empty batch. */
typedef struct {
    mp_int *values;
    size_t count, capacity;
    uint64_t digits;     /* of all the values, with one more for each */
    uint64_t least_bits; /* of their product, if none is 0 */
} Batch;

/* Whether a value is so large that its operands are worth batching. */
bool batch_pays_for(const mp_int *value);

/* These two return a code of the library. */

/* Takes over the value, and leaves 0 in its place. */
int batch_add(Batch *batch, mp_int *value);
/* Combines the values in a balanced tree, and empties the batch. There must be at least one. */
int batch_combine(Batch *batch, Combiner *combine, mp_int *result);

void batch_free(Batch *batch);

#endif
