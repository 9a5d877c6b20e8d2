/* Resuming an interrupted sweep. */
#ifndef BENCH_SWEEP_RESUME_H
#define BENCH_SWEEP_RESUME_H

#include "rows/result_file.h"
#include "rows/results.h"
#include "sweep/sweep.h"

/* Looks in the file of -o and in the partial files beside it for the latest run of this sweep.
 * If there is one, opens it as `file`, without any half-written case, and leaves its cases in
 * `done`. False if there is nothing to resume. If the file of -o holds something else, the program
 * ends with nothing changed. */
bool resume_sweep(const char *path, const struct sweep *sweep, const struct run *facts,
                  struct result_file *file, struct results *done);
/* The rows of a case in `done`; none if it has yet to be measured. */
struct case_rows resumed_rows(const struct results *done, const struct run *facts,
                              const struct bench_case *bench_case);

#endif
