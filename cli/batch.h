/* Operands that wait to be combined with each other before they meet a large value. One at a time,
 * n small operands would cost n passes over that value. */
#ifndef TMCALC_BATCH_H
#define TMCALC_BATCH_H

#include <stdbool.h>
#include <tmath.h>

/* An associative operation of the library, whose result may be its first operand. */
typedef int Combiner(const mp_int *a, const mp_int *b, mp_int *result);

/* All zero bytes is an empty batch. */
typedef struct {
    mp_int *values;
    size_t count, capacity;
    uint64_t digits;     /* of all the values, with one more for each */
    uint64_t least_bits; /* of their product, if none is 0 */
} Batch;

/* Whether a pass over the value costs more than it does to keep an operand waiting. */
bool batch_pays_for(const mp_int *value);

/* Each of these two returns a code of the library. */

/* Takes over the value, and leaves 0 in its place. */
int batch_add(Batch *batch, mp_int *value);
/* Combines the values in a balanced tree, and empties the batch. There must be at least one. */
int batch_combine(Batch *batch, Combiner *combine, mp_int *result);

void batch_free(Batch *batch);

#endif
