#include "nat/ntt.h"

#include "kernel/constants.h"

#include <string.h>

ntt ntt_start(uint64_t p, size_t size, size_t length, uint64_t *twiddles)
{
    /* p = 1 + c 2^30, so (1 + c 2^30)(1 - c 2^30) = 1 mod R. */
    const uint64_t inverse = (2 - p) & (((uint64_t)1 << RESIDUE_BITS) - 1);
    const uint64_t one = ((uint64_t)1 << RESIDUE_BITS) % p;
    ntt t = {kernel_current()->transform, {p, inverse}, one, one, size, length, twiddles};
    for (unsigned bits = 0; bits < RESIDUE_BITS; bits += 13) {
        t.r_squared = (t.r_squared << 13) % p;
    }
    return t;
}

/* q*p has the same low half as x*y, so the difference of their high halves is exact. With y and q
 * at the top of a word, the high word of a product is its quotient by R. */
uint64_t ntt_mul(const ntt *t, uint64_t x, uint64_t y)
{
    const uint64_t scaled = y << (64 - RESIDUE_BITS);
    const uint64_t high = mul_high64(x, scaled);
    const uint64_t excess = mul_high64(x * scaled * t->p.inverse, t->p.p);
    return high - excess + (high < excess ? t->p.p : 0);
}

/* w[2^k] has order 2^(k+2), and w[2^k + j] = w[2^k] w[j]. That makes w[2j] and w[2j + 1] the square
 * roots of w[j] and -w[j]. */
void ntt_set_twiddles(const ntt *t, uint64_t root)
{
    uint64_t roots[NTT_ORDER_BITS - 1];
    roots[NTT_ORDER_BITS - 2] = ntt_mul(t, root, t->r_squared);
    for (size_t k = NTT_ORDER_BITS - 2; k > 0; k--) {
        roots[k - 1] = ntt_mul(t, roots[k], roots[k]);
    }
    uint64_t *w = t->twiddles;
    w[0] = t->one;
    for (size_t k = 0, done = 1; done < t->length / 2; k++, done *= 2) {
        if (done >= TRANSFORM_GRAIN / 2) {
            t->loops->scale(w + done, w, min_size(done, t->length / 2 - done), roots[k], t->p);
            continue;
        }
        for (size_t j = 0; j < done; j++) {
            w[done + j] = ntt_mul(t, w[j], roots[k]);
        }
    }
}

/* Makes the first `needed` values of one block, whose input is 0 from `filled` on and not stored.
 */
static void forward(const ntt *t, uint64_t *x, size_t size, size_t index, size_t filled,
                    size_t needed)
{
    const size_t half = size / 2;
    const bool whole_block = needed == size && size <= TRANSFORM_BLOCK;
    if (whole_block || filled > half) {
        memset(x + filled, 0, (size - filled) * sizeof *x);
    }
    if (whole_block) {
        t->loops->forward_block(x, size, index, t->twiddles, t->p);
        return;
    }
    if (filled > half) {
        t->loops->forward_layer(x, x + half, half, t->twiddles[index], t->p);
        filled = half;
    } else if (needed > half) {
        memcpy(x + half, x, filled * sizeof *x); /* a short polynomial is its own remainder */
    }
    forward(t, x, half, 2 * index, filled, min_size(needed, half));
    if (needed > half) {
        forward(t, x + half, half, 2 * index + 1, filled, needed - half);
    }
}

void ntt_forward(const ntt *t, uint64_t *x, size_t filled)
{
    forward(t, x, t->size, 0, filled, t->length);
}

/* w[j], from the table of inverses: 1/w[j] is -w[i] for the i that mirrors j between two powers
 * of two. */
static uint64_t forward_twiddle(const ntt *t, size_t j)
{
    return j == 0 ? t->one : t->p.p - t->twiddles[j ^ (((size_t)1 << (bit_length(j) - 1)) - 1)];
}

/* The block's first `known` entries are transformed values, and the rest are already coefficients,
 * times `size`. Makes the first ones coefficients too. With low and high for the block's halves and
 * left and right for their remainders, left = low + w*high and right = low - w*high: any two of the
 * four give the others. */
static void inverse(const ntt *t, uint64_t *x, size_t size, size_t index, size_t known)
{
    if (known == size && size <= TRANSFORM_BLOCK) {
        t->loops->inverse_block(x, size, index, t->twiddles, t->p);
        return;
    }
    const size_t half = size / 2;
    uint64_t *y = x + half;
    const uint64_t p = t->p.p;
    const uint64_t w = known == size ? 0 : forward_twiddle(t, index);
    if (known >= half) {
        const size_t pairs = known - half;
        inverse(t, x, half, 2 * index, half);
        t->loops->combine(y + pairs, x + pairs, half - pairs, p - w, t->one, t->p);  /* right */
        t->loops->combine(x + pairs, y + pairs, half - pairs, t->one, t->one, t->p); /* low */
        if (pairs > 0) {
            inverse(t, y, half, 2 * index + 1, pairs);
            t->loops->inverse_layer(x, y, pairs, t->twiddles[index], t->p);
        }
    } else {
        const uint64_t one_half = ((uint64_t)1 << (RESIDUE_BITS - 1)) % p;
        t->loops->combine(x + known, y + known, half - known, one_half, ntt_mul(t, w, one_half),
                          t->p); /* left */
        inverse(t, x, half, 2 * index, known);
        t->loops->combine(x, y, known, 2 * t->one % p, p - w, t->p); /* low */
    }
}

void ntt_inverse(const ntt *t, uint64_t *x)
{
    memset(x + t->length, 0, (t->size - t->length) * sizeof *x);
    inverse(t, x, t->size, 0, t->length);
}
