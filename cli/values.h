/* Arrays of integers on the heap. */
#ifndef TMCALC_VALUES_H
#define TMCALC_VALUES_H

#include <tmath.h>

/* An array of zeros, or NULL when memory has run out. */
mp_int *values_new(size_t count);
void values_free(mp_int *values, size_t count);

#endif
