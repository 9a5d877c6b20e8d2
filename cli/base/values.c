#include "base/values.h"

#include <stdlib.h>

/* A count fits an int because it is below the length of a line. */
bool values_init(Values *values, size_t count)
{
    const bool is_short = count <= sizeof values->few / sizeof values->few[0];
    values->at = is_short ? values->few : calloc(count, sizeof(mp_int));
    const bool made = values->at != NULL && mp_init_array(values->at, (int)count) == MP_OKAY;
    values->count = made ? count : 0;
    return made;
}

void values_free(Values *values)
{
    mp_clear_array(values->at, (int)values->count);
    if (values->at != values->few) {
        free(values->at);
    }
}

mp_int magnitude_of(const mp_int *value)
{
    mp_int magnitude = *value;
    magnitude.sign = MP_ZPOS;
    return magnitude;
}

uint64_t saturated_count(const mp_int *count)
{
    uint64_t value;
    return mp_get_u64(count, &value) == MP_OKAY ? value : UINT64_MAX;
}
