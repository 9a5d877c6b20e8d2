/* Factorials, from the exponents of their primes. */
#include "theory/factorial.h"

#include "api/word.h"
#include "theory/product_tree.h"
#include "theory/sieve.h"

/* The last n whose factorial has at most MP_MAX_BITS bits, by Stirling's formula. */
#define MAX_FACTORIAL 44787927

/* Raises all the odd primes at once, by square and multiply on the bits of their exponents. */
static int odd_part_of_factorial(uint32_t n, const sieve *primes, mp_int *r)
{
    int err = mp_set_u64(r, 1);
    for (unsigned bit = bit_length(exponent_in_factorial(n, 3)); err == MP_OKAY && bit-- > 0;) {
        product_tree tree = EMPTY_TREE;
        tree.status = mp_sqr(r, r);
        for (uint32_t p = 3; p != 0; p = sieve_next(primes, p)) {
            const uint32_t high_bits = exponent_in_factorial(n, p) >> bit;
            if (high_bits == 0) {
                break; /* larger primes have no larger exponents */
            }
            if (high_bits % 2 == 1) {
                tree_include_word(&tree, p);
            }
        }
        err = tree_finish(&tree, r);
    }
    return err;
}

int mp_factorial(int n, mp_int *c)
{
    const uint32_t count = (uint32_t)n;
    if (n < 0 || n > MAX_FACTORIAL) {
        return MP_VAL;
    }
    sieve primes;
    int err = sieve_open(&primes, count);
    if (err != MP_OKAY) {
        return err;
    }
    mp_int odd = {0};
    if ((err = odd_part_of_factorial(count, &primes, &odd)) == MP_OKAY) {
        err = mp_mul_2d(&odd, (int)exponent_in_factorial(count, 2), c);
    }
    mp_clear(&odd);
    sieve_close(&primes);
    return err;
}
