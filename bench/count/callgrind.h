/* Starts the worker under Valgrind's callgrind, and reads the counts from its dumps. */
#ifndef BENCH_COUNT_CALLGRIND_H
#define BENCH_COUNT_CALLGRIND_H

#include "sweep/session.h"

struct callgrind {
    pid_t process;
    int socket;
    FILE *dumps;
};

/* Starts the worker. Without a Valgrind that works, the program ends and says what to install. */
void callgrind_start(struct callgrind *callgrind);
void callgrind_stop(struct callgrind *callgrind);

/* The measurer of `count`; the session's data is a struct callgrind. The contenders first meet on
 * the real processor, where their answers are compared. Each then runs alone under callgrind, and
 * must give the same answers there. */
case_measurer count_case;

#endif
