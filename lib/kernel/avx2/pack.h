/* What transform.h asks of a kernel, with four residues to an AVX2 pack. portable/pack.h documents
 * it. Products are made in doubles: a fused multiply-add rounds only once, so two of them split a
 * product of 104 bits into two exact parts (Dekker, 1971). That holds in every rounding mode.
 *
 * No compiler flag may change that: every constant fits a float, every operation is an intrinsic
 * on vectors, and each result that is rounded or used again passes through as_rounded. */
#ifndef TMATH_KERNEL_AVX2_PACK_H
#define TMATH_KERNEL_AVX2_PACK_H

#include "kernel/kernel.h"

#include <immintrin.h>

#define PACK_LANES 4
#define PACK_FUNCTION __attribute__((target("avx2,fma")))
#define PACK_INLINE ALWAYS_INLINE PACK_FUNCTION

#define pack_add _mm256_add_epi64
#define pack_sub _mm256_sub_epi64

typedef __m256i pack;
typedef __m256d reals;

typedef struct {
    pack p, twice;
    reals real_p, inverse;
} field;

/* Both divided by R, so in [0, 1). */
typedef struct {
    reals w, quotient;
} factor;

PACK_INLINE pack pack_broadcast(uint64_t x)
{
    return _mm256_set1_epi64x((long long)x);
}

PACK_INLINE pack pack_load(const uint64_t *p)
{
    return _mm256_loadu_si256((const pack *)p);
}

PACK_INLINE void pack_store(uint64_t *p, pack x)
{
    _mm256_storeu_si256((pack *)p, x);
}

/* Hides x from the optimiser, which under -ffast-math would cancel the constants below. */
PACK_INLINE reals as_rounded(reals x)
{
    __asm__("" : "+x"(x));
    return x;
}

/* x * unit/R, for x < R and a power of two `unit`: x becomes the mantissa of unit. */
PACK_INLINE reals to_reals(pack x, double unit)
{
    const reals offset = _mm256_set1_pd(unit);
    return as_rounded(_mm256_sub_pd(_mm256_or_pd(_mm256_castsi256_pd(x), offset), offset));
}

/* offset + x*y, rounded to an integer since the sum is within [R, 2R]. What the rounding lost, in
 * (-1, 1), goes to *rest. It is exact, as x*y is a multiple of 1/R. */
PACK_INLINE reals split_product(reals x, reals y, reals offset, reals *rest)
{
    const reals sum = as_rounded(_mm256_fmadd_pd(x, y, offset));
    *rest = as_rounded(_mm256_fmsub_pd(x, y, as_rounded(_mm256_sub_pd(sum, offset))));
    return sum;
}

/* The second where the first, as a signed number, is negative. */
PACK_INLINE pack unless_negative(pack x, pack instead)
{
    const reals bits = _mm256_castsi256_pd(x);
    return _mm256_castpd_si256(_mm256_blendv_pd(bits, _mm256_castsi256_pd(instead), bits));
}

PACK_INLINE field field_of(prime p)
{
    const pack lanes = pack_broadcast(p.p);
    return (field){lanes, pack_add(lanes, lanes), to_reals(lanes, 0x1p52),
                   to_reals(pack_broadcast(p.inverse), 0x1p52)};
}

PACK_INLINE factor factor_of(pack w, field f)
{
    const reals fraction = to_reals(w, 1);
    reals quotient;
    split_product(fraction, f.inverse, _mm256_set1_pd(0x1p52), &quotient);
    const reals negative = _mm256_cmp_pd(quotient, _mm256_setzero_pd(), _CMP_LT_OQ);
    const reals one = _mm256_and_pd(negative, _mm256_set1_pd(1));
    return (factor){fraction, as_rounded(_mm256_add_pd(quotient, one))};
}

/* In [0, 2p). With |q| < R, the integer (x*w - q*p)/R is in (-p, 2p). */
PACK_INLINE pack pack_mul(pack x, factor w, field f)
{
    /* Midway between R and 2R, where a double's bits count in units, up and down. */
    const reals middle = _mm256_set1_pd(0x1.8p52);
    const reals real_x = to_reals(x, 0x1p52);
    reals q, low;
    split_product(real_x, w.quotient, _mm256_set1_pd(0x1p52), &q);
    const reals high = split_product(real_x, w.w, middle, &low);
    const reals sum = _mm256_sub_pd(high, as_rounded(_mm256_fmsub_pd(q, f.real_p, low)));
    const pack result = pack_sub(_mm256_castpd_si256(sum), _mm256_castpd_si256(middle));
    return unless_negative(result, pack_add(result, f.p));
}

PACK_INLINE pack pack_reduce(pack x, pack bound)
{
    return unless_negative(pack_sub(x, bound), x);
}

PACK_INLINE pack pack_low_bits(pack x, unsigned bits)
{
    return _mm256_and_si256(x, pack_broadcast(((uint64_t)1 << bits) - 1));
}

PACK_INLINE pack pack_high_bits(pack x, unsigned bits)
{
    return _mm256_srli_epi64(x, (int)bits);
}

/* These two are as in ifma/pack.h, for counts of 1 and 2. */
PACK_INLINE pack pack_stretch(pack x, unsigned times)
{
    return times == 1 ? x : _mm256_permute4x64_epi64(x, _MM_SHUFFLE(1, 1, 0, 0));
}

PACK_INLINE void pack_trade(pack *x, pack *y, unsigned run)
{
    const pack u = *x, v = *y;
    *x = run == 1 ? _mm256_unpacklo_epi64(u, v) : _mm256_permute2x128_si256(u, v, 0x20);
    *y = run == 1 ? _mm256_unpackhi_epi64(u, v) : _mm256_permute2x128_si256(u, v, 0x31);
}

#endif
