/* Calculations that Ctrl-C can end. The library cannot be stopped in mid-operation, so each runs
 * in a child process, which hands the session's state back if it gets to the end. */
#ifndef TMCALC_PROMPT_WORKER_H
#define TMCALC_PROMPT_WORKER_H

#include "session.h"

/* From here on, SIGINT interrupts this process's system calls but does not end it. */
void worker_catch_interrupts(void);
/* Runs the text, and reports whatever goes wrong. If it is interrupted, the session stays as it
 * was. */
void worker_run(Session *session, const char *text);

#endif
