/* Machine words as operands, at any digit width and without allocation. */
#ifndef TMATH_API_WORD_H
#define TMATH_API_WORD_H

#include "api/integer.h"

static inline uint64_t word_magnitude(int64_t x)
{
    return x < 0 ? 0 - (uint64_t)x : (uint64_t)x;
}

typedef struct {
    mp_digit digits[U64_DIGITS];
    mp_int view;
} word_storage;

static inline const mp_int *word_view(word_storage *storage, uint64_t magnitude, bool negative)
{
    const size_t n = nat_from_u64(storage->digits, magnitude);
    storage->view = integer_view(storage->digits, n, negative);
    return &storage->view;
}

/* A read-only integer that lasts to the end of the enclosing block. */
#define SIGNED_WORD(magnitude, negative) word_view(&(word_storage){{0}, {0}}, magnitude, negative)
#define WORD(value) SIGNED_WORD(value, false)

#endif
