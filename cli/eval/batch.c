#include "eval/batch.h"

#include <stdlib.h>

enum { MAX_UNBATCHED_BITS = 8192, FIRST_CAPACITY = 8 };

bool batch_pays_for(const mp_int *value)
{
    return value->used > MAX_UNBATCHED_BITS / MP_DIGIT_BIT;
}

int batch_add(Batch *batch, mp_int *value)
{
    if (batch->count == batch->capacity) {
        const size_t capacity = batch->capacity > 0 ? 2 * batch->capacity : FIRST_CAPACITY;
        mp_int *grown = realloc(batch->values, capacity * sizeof *grown);
        if (grown == NULL) {
            return MP_MEM;
        }
        batch->values = grown;
        batch->capacity = capacity;
    }
    const int code = mp_init(&batch->values[batch->count]);
    if (code == MP_OKAY) {
        batch->digits += (uint64_t)value->used + 1;
        batch->least_bits += mp_iszero(value) ? 0 : (uint64_t)mp_count_bits(value) - 1;
        mp_exch(&batch->values[batch->count++], value);
    }
    return code;
}

int batch_combine(Batch *batch, Combiner *combine, mp_int *result)
{
    mp_int *values = batch->values;
    int code = MP_OKAY;
    for (size_t step = 1; step < batch->count && code == MP_OKAY; step *= 2) {
        for (size_t i = 0; i + step < batch->count && code == MP_OKAY; i += 2 * step) {
            code = combine(&values[i], &values[i + step], &values[i]);
            mp_clear(&values[i + step]);
        }
    }
    mp_exch(&values[0], result);
    batch_free(batch);
    return code;
}

void batch_free(Batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        mp_clear(&batch->values[i]);
    }
    free(batch->values);
    *batch = (Batch){0};
}
