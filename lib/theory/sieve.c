#include "theory/sieve.h"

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

uint64_t small_divide(mp_digit *q, const mp_digit *a, size_t n, uint64_t d)
{
#if DIGIT_BITS >= 32
    if (n > 1) {
        return nat_div_1(q, a, n, (mp_digit)d);
    }
#endif
    uint64_t remainder = 0;
    while (n-- > 0) {
        /* In two shifts, as a digit may be the whole word. */
        const uint64_t part = remainder << HALF_BITS << HALF_BITS | a[n];
        remainder = part % d;
        if (q != NULL) {
            q[n] = (mp_digit)(part / d);
        }
    }
    return remainder;
}

/* Gathers as many of the next primes as fit in one divisor, and divides a by their product. The
 * first 16 odd primes already pass 2^64, so `group` is long enough. */
static void divide_by_next_group(remainder_stream *s)
{
    uint64_t product = 1;
    s->group_size = s->used = 0;
    for (uint32_t p = sieve_next(s->primes, s->p);
         p != 0 && mul_high64(product, p) == 0 && product * p <= MAX_SMALL_DIVISOR;
         p = sieve_next(s->primes, p)) {
        product *= p;
        s->group[s->group_size++] = p;
    }
    if (s->group_size > 0) {
        s->group_remainder = small_divide(NULL, s->a->dp, length_of(s->a), product);
    }
}

bool next_remainder(remainder_stream *s)
{
    if (s->used == s->group_size) {
        divide_by_next_group(s);
    }
    if (s->group_size == 0) {
        return false;
    }
    s->p = s->group[s->used++];
    s->remainder = (uint32_t)(s->group_remainder % s->p);
    return true;
}
