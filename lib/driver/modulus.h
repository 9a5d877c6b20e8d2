/* The inside of a prepared modulus. */
#ifndef TMATH_DRIVER_MODULUS_H
#define TMATH_DRIVER_MODULUS_H

#include "api/integer.h"
#include "ring/ring.h"

/* The head of one block, which also holds the ring's constants and its copy of m. */
struct mp_modulus {
    ring ring;
    size_t block_size;
};

/* The bytes for a head, and `count` digits from the next line boundary on. */
static inline size_t block_size(size_t head, size_t count)
{
    return head + LINE_BYTES + count * sizeof(mp_digit);
}

#endif
