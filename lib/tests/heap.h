/* The allocator that the library runs on in every test. It hands out dirty blocks, counts them,
 * refuses on demand, and checks each block that comes back: right size, wiped, not overrun. */
#ifndef TESTS_HEAP_H
#define TESTS_HEAP_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t requests;       /* so far, granted or not */
    size_t refuse_request; /* the request with this number, counted from 1, is refused */
    size_t ceiling;        /* unless 0, a request for more bytes than this is refused */
    bool refused;
    size_t live_blocks, live_bytes, peak_bytes;
    const char *fault; /* what was wrong with a released block */
} heap_record;

/* Each thread has its own record, so it must release the blocks that it allocated. */
extern _Thread_local heap_record heap;

/* From now until the end of the test, every request of another thread is refused. */
void starve_other_threads(void);
/* Whether another thread's request was refused since the last call. */
bool another_thread_was_refused(void);

/* Installs the allocator and zeroes this thread's record. */
void heap_start(void);
/* Fails the test on a fault or a live block, of any thread. */
void expect_clean_heap(void);

#endif
