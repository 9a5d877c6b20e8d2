/* One line on standard error, if that is a terminal, that shows how far a long job has come. */
#ifndef BENCH_BASE_PROGRESS_H
#define BENCH_BASE_PROGRESS_H

#include <stddef.h>

void progress_show(const char *line);
/* Shows that step number `done` of a task, counted from 0, is about to start. */
void progress_step(const char *task, const char *step, size_t done, size_t count);
/* Wipes the line, as must be done before anything else is written. */
void progress_hide(void);

#endif
