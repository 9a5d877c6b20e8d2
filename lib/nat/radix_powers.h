/* What the two directions of radix conversion share.
 *
 * A radix that is a power of two only regroups bits. Any other goes a chunk, a digit's worth of
 * places, at a time: by Horner's rule in, by repeated division out. Long numbers are first cut in
 * halves at powers of the radix (Brent and Zimmermann, "Modern Computer Arithmetic", 1.7). */
#ifndef TMATH_NAT_RADIX_POWERS_H
#define TMATH_NAT_RADIX_POWERS_H

#include "nat/div.h"

#define conversion_make_powers PRIVATE(conversion_make_powers)

#define MAX_LEVELS 32

/* radix^places is (digits, n) followed by `zeros` zero digits, which need no arithmetic. */
typedef struct {
    const mp_digit *digits;
    size_t n, zeros, places;
    long_reciprocal inverse; /* for writing; a short power has none */
} radix_power;

typedef struct {
    unsigned radix;
    const char *alphabet; /* for writing */
    mp_digit chunk;       /* the largest power of the radix that fits a digit */
    size_t chunk_places;
    radix_power powers[MAX_LEVELS]; /* each about the square of the one before */
    size_t levels;
} conversion;

static inline bool is_power_of_two(unsigned radix)
{
    return (radix & (radix - 1)) == 0;
}

static inline void conversion_start(conversion *c, unsigned radix)
{
    mp_digit chunk = (mp_digit)radix;
    size_t places = 1;
    for (const mp_digit most = (mp_digit)(MP_DIGIT_MAX / radix); chunk <= most; places++) {
        chunk = digit_mul_low(chunk, (mp_digit)radix);
    }
    c->radix = radix;
    c->chunk = chunk;
    c->chunk_places = places;
    c->levels = 0;
}

/* The powers take `chunks` digits, and a few for each level. */
static inline size_t powers_room(size_t chunks)
{
    return chunks + 2 * MAX_LEVELS;
}

/* Makes the powers for 1, ..., chunks/4, chunks/2 chunks. */
void conversion_make_powers(conversion *c, size_t chunks, mp_digit *room, mp_digit *work);

#endif
