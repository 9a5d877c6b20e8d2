#include "heap.h"
#include "base/compiler.h"
#include "harness.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { DIRT = 0xA5 };

/* A block lies between a header and a fence, and is aligned no better than malloc's. */
typedef struct {
    _Alignas(max_align_t) size_t size;
} header;
static const char fence[] = "nothing is written past a block";

_Thread_local heap_record heap;

/* Records shared by all threads, since no test sees those of the threads that the library
 * starts. */
static atomic_size_t live_on_any_thread;
static const char *_Atomic fault_on_any_thread;
static const heap_record *only_one_served;
static atomic_bool refused_on_another_thread;

/* Counts live blocks. The access is relaxed: a stronger one would order the threads and hide their
 * races from ThreadSanitizer. */
static void count_live(size_t change)
{
    atomic_fetch_add_explicit(&live_on_any_thread, change, memory_order_relaxed);
}

static void *allocate(size_t size)
{
    heap.requests++;
    if (heap.requests == heap.refuse_request || (heap.ceiling != 0 && size > heap.ceiling)) {
        heap.refused = true;
        return NULL;
    }
    if (only_one_served != NULL && only_one_served != &heap) {
        refused_on_another_thread = true;
        return NULL;
    }
    header *start = malloc(sizeof *start + size + sizeof fence);
    if (start == NULL) {
        return NULL;
    }
    start->size = size;
    unsigned char *block = (unsigned char *)(start + 1);
    memset(block, DIRT, size);
    memcpy(block + size, fence, sizeof fence);
    FORBID(start, sizeof *start);
    FORBID(block + size, sizeof fence);

    count_live(1);
    heap.live_blocks++;
    heap.live_bytes += size;
    if (heap.live_bytes > heap.peak_bytes) {
        heap.peak_bytes = heap.live_bytes;
    }
    return block;
}

static bool is_wiped(const unsigned char *bytes, size_t size)
{
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static void release(void *block, size_t size)
{
    if (block == NULL) {
        heap.fault = "NULL was released";
        return;
    }
    header *start = (header *)block - 1;
    PERMIT(start, sizeof *start);
    PERMIT((unsigned char *)block + start->size, sizeof fence);
    if (start->size != size) {
        heap.fault = "a block was released with another size than was asked for";
    } else if (memcmp((unsigned char *)block + size, fence, sizeof fence) != 0) {
        heap.fault = "a block was overrun";
    } else if (!is_wiped(block, size)) {
        heap.fault = "a block was released without being wiped";
    }
    if (heap.fault != NULL) {
        fault_on_any_thread = heap.fault;
    }
    count_live(SIZE_MAX);
    heap.live_blocks--;
    heap.live_bytes -= start->size;
    free(start);
}

void starve_other_threads(void)
{
    only_one_served = &heap;
}

bool another_thread_was_refused(void)
{
    return atomic_exchange(&refused_on_another_thread, false);
}

void heap_start(void)
{
    only_one_served = NULL;
    heap = (heap_record){0};
    live_on_any_thread = 0;
    fault_on_any_thread = NULL;
    mp_set_allocator(allocate, release);
}

void expect_clean_heap(void)
{
    expect(heap.fault == NULL, "%s", heap.fault);
    expect(heap.live_blocks == 0, "%zu blocks leaked", heap.live_blocks);
    expect(fault_on_any_thread == NULL, "on another thread, %s", fault_on_any_thread);
    expect(live_on_any_thread == 0, "another thread leaked");
}
