/* The truncated number-theoretic transform modulo one prime (van der Hoeven, "The truncated Fourier
 * transform and applications", 2004).
 *
 * A block of 2h values is a polynomial modulo x^2h - w^2. A layer of butterflies splits it into its
 * remainders modulo x^h - w and x^h + w. Numbering the blocks of each layer from 0, block j has
 * the twiddle w[j], and its halves are blocks 2j and 2j + 1 of the next. Only the first `length`
 * values of the last layer are made, so the cost grows smoothly between powers of two. */
#ifndef TMATH_NAT_NTT_H
#define TMATH_NAT_NTT_H

#include "kernel/kernel.h"

#define ntt_start PRIVATE(ntt_start)
#define ntt_mul PRIVATE(ntt_mul)
#define ntt_set_twiddles PRIVATE(ntt_set_twiddles)
#define ntt_forward PRIVATE(ntt_forward)
#define ntt_inverse PRIVATE(ntt_inverse)

/* Every prime has roots of unity of order 2 to this power. */
#define NTT_ORDER_BITS 30

typedef struct {
    const transform_loops *loops;
    prime p;
    uint64_t one, r_squared; /* R and R^2 mod p */
    size_t size, length;     /* a power of two, and a multiple of TRANSFORM_GRAIN up to that */
    uint64_t *twiddles;      /* length/2 of them, times R */
} ntt;

ntt ntt_start(uint64_t p, size_t size, size_t length, uint64_t *twiddles);

/* x*y/R mod p, in [0, p). */
uint64_t ntt_mul(const ntt *t, uint64_t x, uint64_t y);

/* From a root of the full order for the forward transform, or its inverse for the inverse. */
void ntt_set_twiddles(const ntt *t, uint64_t root);

/* x has room for `size` values. Forward, its first `filled` are the coefficients, below 4p.
 * The inverse takes `length` values below 2p, and gives `size` times that many coefficients. */
void ntt_forward(const ntt *t, uint64_t *x, size_t filled);
void ntt_inverse(const ntt *t, uint64_t *x);

#endif
