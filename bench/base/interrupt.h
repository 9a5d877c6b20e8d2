/* Ctrl-C and SIGTERM as a request to stop, so that the outputs can be finished first. */
#ifndef BENCH_BASE_INTERRUPT_H
#define BENCH_BASE_INTERRUPT_H

#include <stdbool.h>

/* If the program has not stopped a second after the request, the signal ends it anyway. */
void catch_interrupts(void);
bool interrupted(void);
/* Dies of the signal that was caught, if any, so that a calling shell stops too. */
void resume_interrupt(void);

#endif
