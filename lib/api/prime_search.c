/* The nearest prime above or below. Windows of odd candidates are sieved, and the rest tested. */
#include "api/sieve.h"
#include "api/word.h"
#include "kernel/costs.h"

/* Primes of b bits lie about 0.35b odd numbers apart, so up to here one window usually does. */
enum { MAX_WINDOW = 1 << 14 };

/* Sieving by p costs one division and saves one test in p. This is about where the two meet. It is
 * far below the candidates, so no prime strikes itself out. */
static uint32_t sieve_limit(size_t bits)
{
    const size_t capped = min_size(bits, MAX_WINDOW);
    return bits <= 16 ? 0 : (uint32_t)(capped * capped / SEARCH_SIEVE_RATIO);
}

/* Marks each i for which a small prime divides start + 2i, or start - 2i. */
static void strike(bool *struck, size_t window, const mp_int *start, bool downward,
                   const sieve *primes)
{
    memset(struck, 0, window * sizeof *struck);
    for (uint32_t p = sieve_next(primes, 1); p != 0; p = sieve_next(primes, p)) {
        const uint32_t remainder = small_remainder(start, p);
        const uint32_t distance = downward || remainder == 0 ? remainder : p - remainder;
        for (size_t i = (distance % 2 == 0 ? distance : distance + p) / 2; i < window; i += p) {
            struck[i] = true;
        }
    }
}

/* Moves an odd candidate, at least 3, to the first prime in its direction. */
static int walk(mp_int *candidate, bool downward, const sieve *primes)
{
    const size_t window = min_size(2 * bits_of(candidate), MAX_WINDOW);
    scratch s;
    bool *struck = (bool *)scratch_open(&s, ceil_div(window * sizeof *struck, sizeof(mp_digit)));
    if (struck == NULL) {
        return MP_MEM;
    }
    int err = MP_OKAY, prime = 0;
    for (size_t i = 0; err == MP_OKAY && !prime; i = i + 1 < window ? i + 1 : 0) {
        if (i == 0) {
            strike(struck, window, candidate, downward, primes);
        }
        if (!struck[i]) {
            err = mp_is_prime(candidate, &prime);
        }
        if (err == MP_OKAY && !prime) {
            err = mp_add(candidate, SIGNED_WORD(2, downward), candidate);
        }
    }
    scratch_close(&s);
    return err;
}

/* Needs the answer to be odd. */
static int search(const mp_int *a, bool downward, mp_int *c)
{
    sieve primes;
    int err = sieve_open(&primes, sieve_limit(bits_of(a)));
    if (err != MP_OKAY) {
        return err;
    }
    mp_int candidate = {0};
    if ((err = mp_add(a, SIGNED_WORD(mp_isodd(a) ? 2 : 1, downward), &candidate)) == MP_OKAY &&
        (err = walk(&candidate, downward, &primes)) == MP_OKAY) {
        err = mp_copy(&candidate, c);
    }
    mp_clear(&candidate);
    sieve_close(&primes);
    return err;
}

int mp_next_prime(const mp_int *a, mp_int *c)
{
    return mp_cmp_d(a, 2) == MP_LT ? mp_set_u64(c, 2) : search(a, false, c);
}

int mp_prev_prime(const mp_int *a, mp_int *c)
{
    const int order = mp_cmp_d(a, 3);
    if (order == MP_LT) {
        return MP_VAL;
    }
    return order == MP_EQ ? mp_set_u64(c, 2) : search(a, true, c);
}
