/* The small odd primes, by the sieve of Eratosthenes, and remainders modulo them. */
#ifndef TMATH_API_SIEVE_H
#define TMATH_API_SIEVE_H

#include "api/integer.h"

#define sieve_open PRIVATE(sieve_open)
#define sieve_close PRIVATE(sieve_close)
#define sieve_next PRIVATE(sieve_next)
#define small_remainder PRIVATE(small_remainder)

enum { MAX_SIEVE_LIMIT = 1 << 30 };

typedef struct {
    uint32_t limit;
    unsigned char *composite; /* bit i stands for 2i + 1 */
} sieve;

/* The odd primes up to limit <= MAX_SIEVE_LIMIT. Close it if this returns MP_OKAY. */
int sieve_open(sieve *primes, uint32_t limit);
void sieve_close(sieve *primes);
/* The first prime after the odd number p, or 0 past the limit. */
uint32_t sieve_next(const sieve *primes, uint32_t p);

/* |a| mod d, for a d that may be wider than a digit. */
uint32_t small_remainder(const mp_int *a, uint32_t d);

#endif
