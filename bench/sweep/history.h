/* The file of --history: a result file that grows by whole runs, under a lock. */
#ifndef BENCH_SWEEP_HISTORY_H
#define BENCH_SWEEP_HISTORY_H

#include "rows/row.h"
#include "sweep/sweep.h"

/* Call this before measuring. It ends the program unless the file can take the sweep's rows, and
 * gives a new file its header. `output` is the path of -o, or NULL. */
void history_check(const char *path, const char *output, const struct sweep *sweep,
                   const struct run *facts, bool counts_instructions);
/* Adds a complete run, unless it was resumed and is there already. A failure ends the program,
 * with the file as it was, and says where else the run is. */
void history_append(const char *path, const char *output, struct case_rows run, bool was_resumed);

#endif
