#ifndef BENCH_CSV_READ_H
#define BENCH_CSV_READ_H

#include "results.h"

/* Appends a file's rows, marked as coming from number `file`, or ends the program. */
void read_csv(struct results *results, const char *path, size_t file);

#endif
