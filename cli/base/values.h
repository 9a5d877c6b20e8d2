/* Arrays of integers, and views of one integer. */
#ifndef TMCALC_VALUES_H
#define TMCALC_VALUES_H

#include <stdbool.h>
#include <tmath.h>

/* An array of integers. A short one lives in the struct itself, so do not copy the struct. */
typedef struct {
    mp_int *at;
    size_t count;
    mp_int few[3];
} Values;

/* Makes `count` zeros. Returns false when memory has run out; values_free is safe even then. */
bool values_init(Values *values, size_t count);
void values_free(Values *values);

/* |value|, sharing its digits: only for reading. */
mp_int magnitude_of(const mp_int *value);
/* A value that is not negative as a machine word, or UINT64_MAX if it is larger than that. */
uint64_t saturated_count(const mp_int *count);

#endif
