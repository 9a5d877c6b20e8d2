/* The small odd primes, by the sieve of Eratosthenes, and remainders modulo them. */
#ifndef TMATH_THEORY_SIEVE_H
#define TMATH_THEORY_SIEVE_H

#include "api/integer.h"

#define sieve_open PRIVATE(sieve_open)
#define sieve_close PRIVATE(sieve_close)
#define sieve_next PRIVATE(sieve_next)
#define small_divide PRIVATE(small_divide)
#define next_remainder PRIVATE(next_remainder)

enum { MAX_SIEVE_LIMIT = 1 << 30 };

typedef struct {
    uint32_t limit;
    unsigned char *composite; /* bit i stands for 2i + 1 */
} sieve;

/* Sieves the odd primes up to limit <= MAX_SIEVE_LIMIT. Call sieve_close if this returns
 * MP_OKAY. */
int sieve_open(sieve *primes, uint32_t limit);
void sieve_close(sieve *primes);
/* The first prime after the odd number p, or 0 past the limit. */
uint32_t sieve_next(const sieve *primes, uint32_t p);

#define MAX_SMALL_DIVISOR (DIGIT_BITS == 64 ? UINT64_MAX : UINT32_MAX)

/* nat_div_1 for a d <= MAX_SMALL_DIVISOR, which may be wider than a digit. */
uint64_t small_divide(mp_digit *q, const mp_digit *a, size_t n, uint64_t d);

/* |a| mod d */
static inline uint32_t small_remainder(const mp_int *a, uint32_t d)
{
    return (uint32_t)small_divide(NULL, a->dp, length_of(a), d);
}

/* The remainders of |a| by one prime after another. One pass over a serves as many primes as fit
 * in a divisor together. Start with a, the sieve, and in p the odd number to begin after. */
typedef struct {
    const mp_int *a;
    const sieve *primes;
    uint32_t p, remainder;
    /* The primes of the last pass, how many are used up, and a modulo their product. */
    uint32_t group[16];
    unsigned group_size, used;
    uint64_t group_remainder;
} remainder_stream;

/* Moves p and the remainder on, or returns false past the sieve's limit. */
bool next_remainder(remainder_stream *s);

#endif
