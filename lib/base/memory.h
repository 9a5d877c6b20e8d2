/* The library's only source of memory. */
#ifndef TMATH_BASE_MEMORY_H
#define TMATH_BASE_MEMORY_H

#include "base/compiler.h"

#define memory_set_allocator PRIVATE(memory_set_allocator)
#define memory_allocate PRIVATE(memory_allocate)
#define memory_release PRIVATE(memory_release)
#define memory_wipe PRIVATE(memory_wipe)

void memory_set_allocator(void *(*allocate)(size_t), void (*release)(void *, size_t));

/* Returns a block of size > 0 bytes, or NULL when memory has run out. */
void *memory_allocate(size_t size);

/* Wipes and frees a block of the size that was asked for. Accepts NULL. */
void memory_release(void *block, size_t size);

/* Zeroes a block even though nothing will read it. */
void memory_wipe(void *block, size_t size);

#endif
