/* What a long job needs: interrupts, a progress line, and the starting of other programs. */
#ifndef BENCH_BASE_PROCESS_H
#define BENCH_BASE_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/* Turns Ctrl-C and SIGTERM into a request to stop, so that the outputs can be finished first. If
 * the program has not stopped a second later, the signal ends it anyway. */
void catch_interrupts(void);
bool interrupted(void);
/* Dies of the signal that was caught, if any, so that a calling shell stops too. */
void resume_interrupt(void);

/* Shows how far a job has come, in one line on standard error, if that is a terminal. */
void progress_show(const char *line);
/* Shows that step number `done` of a task, counted from 0, is about to start. */
void progress_step(const char *task, const char *step, size_t done, size_t count);
/* Wipes the line, as must be done before anything else is written. */
void progress_hide(void);

/* Starts arguments[0], found along PATH, with these descriptors as its standard input and output;
 * -1 stands for /dev/null. A NULL environment stands for this program's. Returns 0 or an error
 * number. */
int start_program(pid_t *child, const char *const *arguments, const char *const *environment,
                  int input, int output);

#endif
