/* The Baillie-PSW test: trial division, a strong test to base 2, and a strong Lucas test. */
#include "theory/prime.h"

#include "api/word.h"
#include "kernel/constants.h"
#include "theory/lucas.h"
#include "theory/sieve.h"

/* small_primes ends below TABLE_LIMIT. Trial division goes on in stages, each with a sieve
 * TRIAL_STAGE_RATIO times longer than the last, so that a small factor is found without sieving to
 * the end. */
enum { TABLE_LIMIT = 256, TRIAL_STAGE_RATIO = 64 };

static const uint8_t small_primes[] = {
    2,   3,   5,   7,   11,  13,  17,  19,  23,  29,  31,  37,  41,  43,  47,  53,  59,  61,
    67,  71,  73,  79,  83,  89,  97,  101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151,
    157, 163, 167, 173, 179, 181, 191, 193, 197, 199, 211, 223, 227, 229, 233, 239, 241, 251};

/* Whether x, or one of its next `squarings` repeated squares, is minus_one. Overwrites x. */
static int reaches_minus_one(mp_int *x, int squarings, const mp_int *minus_one,
                             const mp_modulus *modulus, bool *reaches)
{
    mp_residue *power = NULL;
    int err = mp_residue_new(modulus, &power);
    if (err == MP_OKAY) {
        err = mp_residue_set(power, x);
    }
    for (; err == MP_OKAY && squarings > 0 && mp_cmp(x, minus_one) != MP_EQ; squarings--) {
        mp_residue_sqr(power, power);
        err = mp_residue_get(power, x);
    }
    *reaches = mp_cmp(x, minus_one) == MP_EQ;
    mp_residue_free(power);
    return err;
}

/* With n - 1 = d 2^s, a prime has 2^d = 1, or 2^(d 2^r) = -1 for some r < s. */
int base_2_strong_test(const mp_int *n, const mp_modulus *modulus, bool *passes)
{
    mp_int minus_one = {0}, x = {0};
    int err = mp_sub_d(n, 1, &minus_one);
    const int twos = mp_trailing_zeros(&minus_one);
    if (err == MP_OKAY && (err = mp_div_2d(&minus_one, twos, &x, NULL)) == MP_OKAY &&
        (err = mp_modulus_exptmod(WORD(2), &x, modulus, &x)) == MP_OKAY) {
        *passes = mp_cmp_d(&x, 1) == MP_EQ;
        if (!*passes) {
            err = reaches_minus_one(&x, twos - 1, &minus_one, modulus, passes);
        }
    }
    mp_clear(&minus_one);
    mp_clear(&x);
    return err;
}

/* Divides a by small_primes. Returns whether that settles if a is prime; then *is_prime is the
 * answer. */
static bool divide_by_table(const mp_int *a, bool *is_prime)
{
    *is_prime = mp_cmp_d(a, 2) != MP_LT;
    const bool tiny = bits_of(a) <= TINY_PRIME_BITS;
    const uint32_t value = tiny ? small_remainder(a, 1 << 16) : UINT32_MAX;
    for (size_t i = 0; *is_prime && i < sizeof small_primes; i++) {
        const uint32_t p = small_primes[i];
        if (p * p > value) {
            break;
        }
        *is_prime = (tiny ? value % p : small_remainder(a, p)) != 0;
    }
    /* A composite below 2^16 has a factor below 2^8. */
    return tiny || !*is_prime;
}

uint32_t trial_limit(size_t bits)
{
    const uint64_t limit = (uint64_t)bits *
                           min_size(bits, TRIAL_DIVISION_RATIO * TRIAL_DIVISION_PER_BIT) /
                           TRIAL_DIVISION_RATIO;
    return limit < MAX_SIEVE_LIMIT ? (uint32_t)limit : MAX_SIEVE_LIMIT;
}

/* Clears *may_be_prime if a prime between the table and the trial limit divides a. */
static int divide_by_sieved_primes(const mp_int *a, bool *may_be_prime)
{
    const uint32_t limit = trial_limit(bits_of(a));
    for (uint32_t done = TABLE_LIMIT; *may_be_prime && done < limit;) {
        sieve primes;
        const int err = sieve_open(
            &primes, done < limit / TRIAL_STAGE_RATIO ? done * TRIAL_STAGE_RATIO : limit);
        if (err != MP_OKAY) {
            return err;
        }
        remainder_stream s = {.a = a, .primes = &primes, .p = done - 1};
        while (*may_be_prime && next_remainder(&s)) {
            *may_be_prime = s.remainder != 0;
        }
        done = primes.limit;
        sieve_close(&primes);
    }
    return MP_OKAY;
}

int strong_tests(const mp_int *n, bool *passes)
{
    mp_modulus *modulus = NULL;
    int err;
    if ((err = mp_modulus_new(n, &modulus)) == MP_OKAY &&
        (err = base_2_strong_test(n, modulus, passes)) == MP_OKAY && *passes) {
        err = lucas_strong_test(n, modulus, passes);
    }
    mp_modulus_free(modulus);
    return err;
}

int mp_is_prime(const mp_int *a, int *c)
{
    bool is_prime;
    int err = MP_OKAY;
    if (!divide_by_table(a, &is_prime) &&
        (err = divide_by_sieved_primes(a, &is_prime)) == MP_OKAY && is_prime) {
        err = strong_tests(a, &is_prime);
    }
    if (err == MP_OKAY) {
        *c = is_prime;
    }
    return err;
}
