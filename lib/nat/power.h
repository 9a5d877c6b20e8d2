/* Powers, and their inverses: logarithms and roots. Operands are trimmed and not 0. */
#ifndef TMATH_NAT_POWER_H
#define TMATH_NAT_POWER_H

#include "nat/nat.h"

#define nat_pow_work PRIVATE(nat_pow_work)
#define nat_pow PRIVATE(nat_pow)
#define nat_log2_fraction PRIVATE(nat_log2_fraction)
#define nat_root_work PRIVATE(nat_root_work)
#define nat_root PRIVATE(nat_root)

size_t nat_pow_work(size_t room);

/* r = a^e for e >= 1; returns its trimmed length. r has `room` digits, which must be at least one
 * more than that. */
size_t nat_pow(mp_digit *r, size_t room, const mp_digit *a, size_t an, size_t e, mp_digit *work);

/* log2(a) less its whole part, to within 2^-50. */
double nat_log2_fraction(const mp_digit *a, size_t n);

/* log2(a), with a relative error far below LOG2_ERROR, which also covers a few more roundings. */
static inline double nat_log2(const mp_digit *a, size_t n)
{
    return (double)(nat_bits(a, n) - 1) + nat_log2_fraction(a, n);
}
#define LOG2_ERROR 0x1p-44
#define LOG2_E 1.4426950408889634

size_t nat_root_work(size_t n, size_t index);

/* r = floor(a^(1/index)), for 2 <= index < the bits of a; returns its trimmed length.
 * r has room for n + U64_DIGITS + 2 digits. */
size_t nat_root(mp_digit *r, const mp_digit *a, size_t n, size_t index, mp_digit *work);

#endif
