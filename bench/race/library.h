/* The table of the libraries that race, and the names of what they offer. */
#ifndef BENCH_RACE_LIBRARY_H
#define BENCH_RACE_LIBRARY_H

#include "race/adapter.h"

enum { TMATH_INDEX = 0, OPENSSL_INDEX = 2, LIBRARY_COUNT = 3 };
extern const struct library *const libraries[LIBRARY_COUNT];

name_at library_name, kernel_name, algorithm_name;

/* Whether any library does `op` in `race`. */
bool race_exists(enum op op, enum race race);

#endif
