/* The inside of a prepared modulus. */
#ifndef TMATH_DRIVER_MODULUS_H
#define TMATH_DRIVER_MODULUS_H

#include "api/integer.h"
#include "ring/ring.h"

/* This structure starts a block of memory, which also holds the ring's constants and a copy of
 * m. */
struct mp_modulus {
    ring ring;
    size_t block_size;
};

/* The size of a block that holds a structure of `head` bytes and then, from the next cache line on,
 * `count` digits. */
static inline size_t block_size(size_t head, size_t count)
{
    return head + LINE_BYTES + count * sizeof(mp_digit);
}

#endif
