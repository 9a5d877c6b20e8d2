#include "api/sieve.h"

#include "base/memory.h"
#include "nat/div.h"

static size_t table_bytes(uint32_t limit)
{
    return limit / 16 + 1;
}

static unsigned char bit_for(uint32_t odd)
{
    return (unsigned char)(1U << odd / 2 % 8);
}

int sieve_open(sieve *primes, uint32_t limit)
{
    *primes = (sieve){limit, memory_allocate(table_bytes(limit))};
    if (primes->composite == NULL) {
        return MP_MEM;
    }
    memset(primes->composite, 0, table_bytes(limit));
    for (uint32_t p = 3; p != 0 && p <= limit / p; p = sieve_next(primes, p)) {
        for (uint32_t multiple = p * p; multiple <= limit; multiple += 2 * p) {
            primes->composite[multiple / 16] |= bit_for(multiple);
        }
    }
    return MP_OKAY;
}

void sieve_close(sieve *primes)
{
    memory_release(primes->composite, table_bytes(primes->limit));
}

uint32_t sieve_next(const sieve *primes, uint32_t p)
{
    for (p += 2; p <= primes->limit; p += 2) {
        if ((primes->composite[p / 16] & bit_for(p)) == 0) {
            return p;
        }
    }
    return 0;
}

uint32_t small_remainder(const mp_int *a, uint32_t d)
{
#if DIGIT_BITS >= 32
    return (uint32_t)nat_div_1(NULL, a->dp, length_of(a), d);
#else
    uint64_t remainder = 0;
    for (size_t i = length_of(a); i-- > 0;) {
        remainder = (remainder << DIGIT_BITS | a->dp[i]) % d;
    }
    return (uint32_t)remainder;
#endif
}
