/* Binomial coefficients. mp_binomial brings every case to 1 <= k <= n/2, where C(n, k) is the
 * product of the k terms from n - k + 1 to n, divided by k!. */
#include "api/factorial.h"
#include "api/product_tree.h"
#include "api/sieve.h"
#include "api/word.h"
#include "base/memory.h"
#include "kernel/costs.h"

/* A lower bound on log2 C(n, k), good to a bit: the entropy bound (n/k)^k (n/(n-k))^(n-k) over
 * sqrt(8k). With x = k/n, the second factor's natural log is k (1 - sum of x^j / (j (j+1))). */
static double binomial_log2(uint64_t n, uint32_t k)
{
    const double x = (double)k / (double)n;
    double series = 1, power = x;
    for (int j = 1; power > 0x1p-50; j++) {
        series -= power / (j * (j + 1));
        power *= x;
    }
    const double log_k = log2_of(WORD(k));
    return k * (log2_of(WORD(n)) - log_k + series * LOG2_E) - (log_k + 3) / 2;
}

/* Each prime up to n, as often as it divides n! and not k! (n-k)!. */
static int binomial_of_primes(uint32_t n, uint32_t k, mp_int *r)
{
    sieve primes;
    const int err = sieve_open(&primes, n);
    if (err != MP_OKAY) {
        return err;
    }
    product_tree tree = EMPTY_TREE;
    for (uint32_t p = 2; p != 0; p = sieve_next(&primes, p == 2 ? 1 : p)) {
        const uint32_t cancelled = exponent_in_factorial(k, p) + exponent_in_factorial(n - k, p);
        for (uint32_t left = exponent_in_factorial(n, p); left > cancelled; left--) {
            tree_include_word(&tree, p);
        }
    }
    sieve_close(&primes);
    return tree_finish(&tree, r);
}

/* Terms number `start` to `end` - 1, of the k that begin with `lowest`. */
typedef struct {
    uint64_t lowest, *terms;
    uint32_t k, start, end;
} block;

/* k! has a factor p for each multiple, up to k, of each power q of p. The terms hold at least as
 * many multiples of q, so the first k/q of those each give up a p. */
static void cancel_prime(const block *b, uint32_t p)
{
    for (uint64_t q = p; q <= b->k; q *= p) {
        const uint64_t end = min_size(b->end, (size_t)(b->k / q * q));
        for (uint64_t i = b->start + (q - (b->lowest + b->start) % q) % q; i < end; i += q) {
            b->terms[i - b->start] /= p;
        }
    }
}

static void include_block(product_tree *tree, const block *b, const sieve *primes)
{
    for (uint32_t i = b->start; i < b->end; i++) {
        b->terms[i - b->start] = b->lowest + i;
    }
    cancel_prime(b, 2);
    for (uint32_t p = sieve_next(primes, 1); p != 0; p = sieve_next(primes, p)) {
        cancel_prime(b, p);
    }
    for (uint32_t i = b->start; i < b->end; i++) {
        tree_include_word(tree, b->terms[i - b->start]);
    }
}

/* Cancels k! among the terms before they are multiplied, so no product is larger than the result.
 * The result has about 2k bits or more, and a block of k/16 words twice that. */
static int binomial_of_words(uint64_t n, uint32_t k, mp_int *r)
{
    sieve primes;
    int err = sieve_open(&primes, k);
    if (err != MP_OKAY) {
        return err;
    }
    const uint32_t length = (uint32_t)min_size(k, k / 16 + 64);
    block b = {.lowest = n - k + 1, .terms = memory_allocate(length * sizeof *b.terms), .k = k};
    product_tree tree = EMPTY_TREE;
    tree.status = b.terms == NULL ? MP_MEM : MP_OKAY;
    for (; b.start < k && tree.status == MP_OKAY; b.start = b.end) {
        b.end = (uint32_t)min_size(b.start + length, k);
        include_block(&tree, &b, &primes);
    }
    memory_release(b.terms, length * sizeof *b.terms);
    sieve_close(&primes);
    return tree_finish(&tree, r);
}

/* For n >= 2^64. Then k < 2^24, so k! is shorter than the result and may be divided out last. */
static int binomial_of_long_terms(const mp_int *n, uint32_t k, mp_int *r)
{
    if (k * log2_of(n) * (1 - LOG2_ERROR) >= MP_MAX_BITS) {
        return MP_VAL;
    }
    mp_int factor = {0};
    product_tree tree = EMPTY_TREE;
    for (uint32_t i = 0; i < k && tree.status == MP_OKAY; i++) {
        tree.status = mp_sub(n, WORD(i), &factor);
        tree_include(&tree, &factor);
    }
    int err;
    if ((err = tree_finish(&tree, r)) == MP_OKAY &&
        (err = mp_factorial((int)k, &factor)) == MP_OKAY) {
        err = mp_div(r, &factor, r, NULL);
    }
    mp_clear(&factor);
    return err;
}

/* r = C(n, k), for 0 <= k <= n/2. */
static int lower_half_binomial(const mp_int *n, const mp_int *k, mp_int *r)
{
    uint64_t count, top;
    /* C(n, k) >= 2^k */
    if (mp_get_u64(k, &count) != MP_OKAY || count >= MP_MAX_BITS) {
        return MP_VAL;
    }
    const int err = mp_set_u64(r, 1);
    if (err != MP_OKAY || count == 0) {
        return err;
    }
    if (mp_get_u64(n, &top) != MP_OKAY) {
        return binomial_of_long_terms(n, (uint32_t)count, r);
    }
    if (binomial_log2(top, (uint32_t)count) >= MP_MAX_BITS) {
        return MP_VAL;
    }
    return top <= MAX_SIEVE_LIMIT && top / SIEVE_PAYS_RATIO <= count
               ? binomial_of_primes((uint32_t)top, (uint32_t)count, r)
               : binomial_of_words(top, (uint32_t)count, r);
}

int mp_binomial(const mp_int *n, const mp_int *k, mp_int *c)
{
    if (is_negative(k) || (!is_negative(n) && mp_cmp(k, n) == MP_GT)) {
        mp_zero(c);
        return MP_OKAY;
    }
    /* The result is +-C(k + j, k) = +-C(k + j, j), since C(n, k) = (-1)^k C(k - n - 1, k). */
    const bool negative = is_negative(n) && mp_isodd(k);
    mp_int j = {0}, top = {0}, r = {0};
    int err;
    if ((err = is_negative(n) ? mp_not(n, &j) : mp_sub(n, k, &j)) == MP_OKAY &&
        (err = mp_add(k, &j, &top)) == MP_OKAY &&
        (err = lower_half_binomial(&top, mp_cmp(k, &j) == MP_LT ? k : &j, &r)) == MP_OKAY) {
        err = integer_assign(c, r.dp, length_of(&r), negative);
    }
    mp_clear(&j);
    mp_clear(&top);
    mp_clear(&r);
    return err;
}
