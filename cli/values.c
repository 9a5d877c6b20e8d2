#include "values.h"

#include <stdlib.h>

/* A count fits an int because it is below the length of a line. */
mp_int *values_new(size_t count)
{
    mp_int *values = calloc(count > 0 ? count : 1, sizeof *values);
    if (values != NULL && mp_init_array(values, (int)count) != MP_OKAY) {
        free(values);
        return NULL;
    }
    return values;
}

void values_free(mp_int *values, size_t count)
{
    mp_clear_array(values, (int)count);
    free(values);
}
