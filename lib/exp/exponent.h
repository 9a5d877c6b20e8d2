/* Reading an exponent, bit by bit or window by window. */
#ifndef TMATH_EXP_EXPONENT_H
#define TMATH_EXP_EXPONENT_H

#include "nat/nat.h"

typedef struct {
    const mp_digit *digits;
    size_t bits;
} exponent;

/* Bits [position, position + width) of e, for 1 <= width <= 32. */
static inline size_t exponent_field(exponent e, size_t position, unsigned width)
{
    return (size_t)nat_bit_field(e.digits, digits_for_bits(e.bits), position, width);
}

/* An odd run of bits, and the position of its lowest. A value of 0 means that none is left. */
typedef struct {
    size_t value, position;
} window;

/* The highest window of at most `width` bits among the bits below `top`. */
static inline window exponent_window(exponent e, size_t top, unsigned width)
{
    while (top > 0 && !(e.digits[(top - 1) / DIGIT_BITS] >> (top - 1) % DIGIT_BITS & 1)) {
        top--;
    }
    if (top == 0) {
        return (window){0, 0};
    }
    const unsigned length = (unsigned)min_size(width, top);
    const size_t field = exponent_field(e, top - length, length);
    const unsigned zeros = trailing_zeros(field);
    return (window){field >> zeros, top - length + zeros};
}

#endif
