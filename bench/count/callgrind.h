/* Starts the worker under Valgrind's callgrind, and reads the counts from its dumps. */
#ifndef BENCH_COUNT_CALLGRIND_H
#define BENCH_COUNT_CALLGRIND_H

#include <sys/types.h>

#include "count/worker.h"

struct callgrind {
    pid_t process;
    int socket;
    FILE *dumps;
};

/* Without a Valgrind that works, the program ends with a message that says what to install. */
void callgrind_start(struct callgrind *callgrind);
void callgrind_stop(struct callgrind *callgrind);

/* With COUNT_DONE, *instructions is the mean for one call. */
struct count_reply callgrind_count(struct callgrind *callgrind, const struct count_request *request,
                                   double *instructions);

#endif
