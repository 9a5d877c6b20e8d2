/* The files of earlier runs that a session adds to. */
#ifndef BENCH_SWEEP_SAVED_RUNS_H
#define BENCH_SWEEP_SAVED_RUNS_H

#include "rows/result_file.h"
#include "rows/results.h"
#include "sweep/sweep.h"

/* ---- history.c: the file of --history, which grows by whole runs, under a lock ---- */

/* Call this before measuring. It ends the program unless the file can take the sweep's rows, and
 * gives a new file its header. `output` is the path of -o, or NULL. */
void history_check(const char *path, const char *output, const struct sweep *sweep,
                   const struct run *facts, bool counts_instructions);
/* Adds a complete run, unless it was resumed and is there already. A failure ends the program,
 * with the file as it was, and says where else the run is. */
void history_append(const char *path, const char *output, struct case_rows run, bool was_resumed);

/* ---- resume.c: the file of an interrupted sweep ---- */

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
