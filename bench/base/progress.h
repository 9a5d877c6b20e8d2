/* One line on standard error, if that is a terminal, with the progress of a long sweep. */
#ifndef BENCH_BASE_PROGRESS_H
#define BENCH_BASE_PROGRESS_H

#include "sweep/sweep.h"

/* However small the budget, a case takes about this many calls of each contender. */
enum { FEWEST_ROUNDS = 22 };

/* Shows the line, before case number `done` is measured. */
void progress_show(const struct sweep *sweep, size_t done);
/* Shows the line for work that is not a sweep, before step number `done` of a task. */
void progress_step(const char *task, const char *step, size_t done, size_t count);
/* Wipes it, as must be done before anything else is written. */
void progress_hide(void);
/* Improves the estimates: one call of every contender in this case took `round_ns`. */
void progress_learn(const struct bench_case *bench_case, double round_ns);

#endif
