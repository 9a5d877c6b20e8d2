/* Blocks that touch a page which may be neither read nor written. This catches what sanitizers
 * cannot see: the accesses of assembly, and masked loads and stores. */
#ifndef TESTS_GUARD_H
#define TESTS_GUARD_H

#include <stddef.h>

typedef enum { GUARD_BEFORE, GUARD_AFTER, GUARD_SIDES } guard_side;

/* Where new blocks touch their page. With GUARD_AFTER, a block is only as aligned as its size. */
extern guard_side guarded_side;

/* An allocator of such blocks, for mp_set_allocator. Not for use by several threads. */
void *guarded_allocate(size_t size);
void guarded_release(void *block, size_t size);

#endif
