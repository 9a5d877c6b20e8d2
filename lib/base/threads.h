/* Independent tasks, on several threads. With TMATH_NO_THREADS, or a compiler without atomics, they
 * all run on the caller's. */
#ifndef TMATH_BASE_THREADS_H
#define TMATH_BASE_THREADS_H

#include "base/digit.h"

#define threads_run PRIVATE(threads_run)

/* Calls task(context, i) once for each i < count, on up to `threads` threads with the caller's
 * among them, and returns when all are done. If a thread cannot be started, the others do its
 * share. */
void threads_run(void (*task)(void *context, size_t i), void *context, size_t count,
                 size_t threads);

#endif
