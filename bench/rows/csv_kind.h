/* Result files as kinds of file. Unlike the reader, these pass over any damage. */
#ifndef BENCH_ROWS_CSV_KIND_H
#define BENCH_ROWS_CSV_KIND_H

#include "base/file_kind.h"

/* Any file that starts with the header of results. */
extern const struct file_kind results_kind;
/* One that has no more in it than -o writes: a single run, and no column of the user's own. */
extern const struct file_kind single_run_kind;

#endif
