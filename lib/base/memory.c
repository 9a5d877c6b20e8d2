#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void release_to_libc(void *block, size_t size)
{
    (void)size;
    free(block);
}

static void *(*allocate_block)(size_t) = malloc;
static void (*release_block)(void *, size_t) = release_to_libc;

void memory_set_allocator(void *(*allocate)(size_t), void (*release)(void *, size_t))
{
    const int complete = allocate != NULL && release != NULL;
    allocate_block = complete ? allocate : malloc;
    release_block = complete ? release : release_to_libc;
}

void *memory_allocate(size_t size)
{
    CHECK(size > 0);
    return allocate_block(size);
}

void memory_release(void *block, size_t size)
{
    if (block != NULL) {
        memory_wipe(block, size);
        release_block(block, size);
    }
}

void memory_wipe(void *block, size_t size)
{
    /* A call through a volatile pointer cannot be dropped as a dead store. */
    static void *(*const volatile fill)(void *, int, size_t) = memset;
    fill(block, 0, size);
}
