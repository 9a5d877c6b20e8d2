/* The running sum of one column of a product (Comba, 1990). Carries collect beside the sum, and
 * move on once per column.
 *
 * C has no carry flag, and the comparison that stands in for one becomes a branch under some
 * compilers, which would leak secrets. So the sum is added in assembly where we have that, and
 * elsewhere in a form that has no carry. TMATH_PLAIN_CARRIES lets any processor test the second. */
#ifndef TMATH_KERNEL_COLUMN_SUM_H
#define TMATH_KERNEL_COLUMN_SUM_H

#include "base/digit.h"

/* The instructions that add three digits to three, and what they take as an operand. */
#if defined(__GNUC__) && !defined(TMATH_PLAIN_CARRIES)
#if defined(__x86_64__) && DIGIT_BITS == 64
#define ADD_COLUMNS "add %[l], %[low]; adc %[m], %[middle]; adc %[h], %[high]"
#define ADDEND "re"
#elif defined(__aarch64__) && DIGIT_BITS == 64
#define ADD_COLUMNS                                                                                \
    "adds %[low], %[low], %x[l]\n adcs %[middle], %[middle], %x[m]\n adc %[high], %[high], %x[h]"
#define ADDEND "rZ"
#elif defined(__arm__) && DIGIT_BITS == 32 && (defined(__thumb2__) || !defined(__thumb__))
#define ADD_COLUMNS                                                                                \
    "adds %[low], %[low], %[l]\n adcs %[middle], %[middle], %[m]\n adc %[high], %[high], %[h]"
#define ADDEND "rI"
#endif
#endif

#ifdef ADD_COLUMNS

typedef struct {
    mp_digit low, middle, high;
} column;

/* The sum that is high * B + low. */
ALWAYS_INLINE column column_of(mp_digit high, mp_digit low)
{
    return (column){low, high, 0};
}

/* In unrolled code, many columns are known to be empty. */
ALWAYS_INLINE bool known_empty(column c)
{
    const mp_digit any = c.low | c.middle | c.high;
    return __builtin_constant_p(any) && any == 0;
}

ALWAYS_INLINE void column_merge(column *sum, column other)
{
    if (known_empty(*sum) || known_empty(other)) {
        *sum = known_empty(other) ? *sum : other;
        return;
    }
    __asm__(ADD_COLUMNS
            : [low] "+&r"(sum->low), [middle] "+&r"(sum->middle), [high] "+r"(sum->high)
            : [l] ADDEND(other.low), [m] ADDEND(other.middle), [h] ADDEND(other.high)
            : "cc");
}

ALWAYS_INLINE mp_digit column_low(const column *sum)
{
    return sum->low;
}

/* Returns the column's digit, and leaves its carry as the start of the next column. */
ALWAYS_INLINE mp_digit column_next(column *sum)
{
    const mp_digit digit = sum->low;
    *sum = column_of(sum->high, sum->middle);
    return digit;
}

#else

/* A sum of fewer than 2^32 digits. Only digits of 64 bits can wrap it, and for those the sum of
 * their upper halves tells how often they did. */
typedef struct {
    uint64_t wrapped, upper_halves;
} digit_tally;

ALWAYS_INLINE digit_tally tally_of(uint64_t x)
{
    return (digit_tally){x, DIGIT_BITS == 64 ? x >> 32 : 0};
}

ALWAYS_INLINE digit_tally tally_add(digit_tally x, digit_tally y)
{
    return (digit_tally){x.wrapped + y.wrapped, x.upper_halves + y.upper_halves};
}

/* The sum divided by B. */
ALWAYS_INLINE uint64_t tally_carry(digit_tally x)
{
#if DIGIT_BITS == 64
    const uint64_t lower_halves = x.wrapped - (x.upper_halves << 32);
    return (x.upper_halves + (lower_halves >> 32)) >> 32;
#else
    return x.wrapped >> DIGIT_BITS;
#endif
}

/* The sum is low + high * B. The operations are those above. */
typedef struct {
    digit_tally low, high;
} column;

ALWAYS_INLINE column column_of(mp_digit high, mp_digit low)
{
    return (column){tally_of(low), tally_of(high)};
}

ALWAYS_INLINE void column_merge(column *sum, column other)
{
    *sum = (column){tally_add(sum->low, other.low), tally_add(sum->high, other.high)};
}

ALWAYS_INLINE mp_digit column_low(const column *sum)
{
    return (mp_digit)sum->low.wrapped;
}

ALWAYS_INLINE mp_digit column_next(column *sum)
{
    const mp_digit digit = column_low(sum);
    *sum = (column){tally_add(sum->high, tally_of(tally_carry(sum->low))), tally_of(0)};
    return digit;
}

#endif
#endif
