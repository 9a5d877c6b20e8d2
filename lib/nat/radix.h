/* Conversion to and from places in radix 2 to 64. The most significant comes first. */
#ifndef TMATH_NAT_RADIX_H
#define TMATH_NAT_RADIX_H

#include "nat/nat.h"

#define nat_from_places_room PRIVATE(nat_from_places_room)
#define nat_from_places_work PRIVATE(nat_from_places_work)
#define nat_from_places PRIVATE(nat_from_places)
#define nat_to_places_work PRIVATE(nat_to_places_work)
#define nat_to_places PRIVATE(nat_to_places)

size_t nat_from_places_room(size_t count, unsigned radix);
size_t nat_from_places_work(size_t count, unsigned radix);

/* r = the number whose places have these values, in that room; returns its trimmed length. */
size_t nat_from_places(mp_digit *r, const unsigned char *places, size_t count, unsigned radix,
                       mp_digit *work);

size_t nat_to_places_work(size_t n, unsigned radix);

/* Writes the places of a trimmed a > 0, as characters of the alphabet and without leading zeros;
 * returns how many. */
size_t nat_to_places(char *places, const mp_digit *a, size_t n, unsigned radix,
                     const char *alphabet, mp_digit *work);

#endif
