/* Asks for four threads, for a batch and for a product that are worth them. With the prime
 * p = 2^1279 - 1, a^p is a, so it prints the bases 2 to 13 and then their product. */
#include <stdio.h>

#include "tmath.h"

enum { N = 12, THREADS = 4 };

static int print(const mp_int *a)
{
    uint64_t value = 0;
    return mp_get_u64(a, &value) != MP_OKAY || printf("%llu\n", (unsigned long long)value) < 0;
}

int main(void)
{
    mp_int bases[N], primes[N], results[N];
    mp_exptmod_item items[N];
    if (mp_init_array(bases, N) || mp_init_array(primes, N) || mp_init_array(results, N)) {
        return 1;
    }
    int failed = 0;
    for (int i = 0; i < N; i++) {
        failed |= mp_set_i64(&bases[i], 2 + i);
        failed |= mp_2expt(&primes[i], 1279) || mp_sub_d(&primes[i], 1, &primes[i]);
        items[i] = (mp_exptmod_item){&bases[i], &primes[i], &primes[i], &results[i], MP_OKAY};
    }
    failed |= mp_exptmod_batch(items, N, THREADS);
    for (int i = 0; i < N; i++) {
        failed |= print(&results[i]);
    }
    const mp_exp_options options = {.threads = THREADS};
    failed |=
        mp_multiexptmod_with(bases, primes, N, primes, results, &options, NULL) || print(results);
    mp_clear_array(bases, N);
    mp_clear_array(primes, N);
    mp_clear_array(results, N);
    return failed != 0;
}
