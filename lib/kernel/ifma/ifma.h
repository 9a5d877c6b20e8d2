/* Montgomery products in radix 2^52, on AVX-512 IFMA.
 *
 * A number is an array of 52-bit limbs, one in each 64-bit word, least significant first, padded
 * with zeros to whole vectors and aligned to one. With R = 2^(52 limbs), a product is a*b/R mod N.
 * Values are not reduced below N, only below `slack` N, which R leaves room for. */
#ifndef TMATH_KERNEL_IFMA_H
#define TMATH_KERNEL_IFMA_H

#include "base/cpu.h"
#include "kernel/kernel.h"

/* With TMATH_IFMA_TWIN, plain C stands in for the vector instructions, on any CPU. */
#if defined(TMATH_IFMA_TWIN) && DIGIT_BITS == 64
#define IFMA_TWIN 1
#else
#define IFMA_TWIN 0
#endif
#define IFMA_BUILT (IFMA_TWIN || CPU_X86_64)

#if IFMA_BUILT

#define ifma_transform PRIVATE(ifma_transform)
#define ifma_mul PRIVATE(ifma_mul)
#define ifma_from_digits PRIVATE(ifma_from_digits)
#define ifma_to_digits PRIVATE(ifma_to_digits)
#define ifma_ripple PRIVATE(ifma_ripple)
#define ifma_select PRIVATE(ifma_select)
#define ifma_plan_folding PRIVATE(ifma_plan_folding)
#define ifma_plan_columns PRIVATE(ifma_plan_columns)

typedef uint64_t limb;

#define LIMB_BITS 52
#define LIMB_MASK (((limb)1 << LIMB_BITS) - 1)
#define LANES 8

/* A lane sums fewer than 4 terms below 2^52 per limb of N, so 1023 limbs cannot overflow it. */
#define IFMA_MAX_VECTORS 127

typedef struct ifma_modulus ifma_modulus;
struct ifma_modulus {
    size_t limbs, vectors;
    limb slack;
    size_t table_size, work_size; /* in limbs, whole vectors */

    /* The caller sets these three, and has `prepare` fill the table. */
    bool secret; /* nothing may branch on N or on an operand */
    const limb *n;
    const limb *table;
    void (*prepare)(const ifma_modulus *m, limb *table, limb *work);

    /* r = a*b/R and r = a^2/R, mod N. r may be a or b. */
    void (*mul)(const ifma_modulus *m, limb *r, const limb *a, const limb *b, limb *work);
    void (*sqr)(const ifma_modulus *m, limb *r, const limb *a, limb *work);
};

/* Two ways to reduce. Each fills in *m for an odd N of `bits` bits, or returns false if that is
 * too large for it. Folding is the faster, and takes only small moduli. */
bool ifma_plan_folding(ifma_modulus *m, size_t bits);
bool ifma_plan_columns(ifma_modulus *m, size_t bits);

/* This kernel's transform and vector_mul; see kernel.h. */
extern const transform_loops ifma_transform;
void ifma_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
              mp_digit *work);

/* Conversion between `vectors` vectors of limbs and n digits. The value must fit the result. */
void ifma_from_digits(limb *r, size_t vectors, const mp_digit *a, size_t n);
void ifma_to_digits(mp_digit *r, size_t n, const limb *a, size_t vectors);

/* Makes limbs of words below 2^53 - 1, in constant time; returns the carry out of the top. */
limb ifma_ripple(limb *x, size_t vectors);

/* r = entry `index` of a table of numbers. Every entry is read, and `index` only makes masks. */
void ifma_select(limb *r, const limb *table, size_t entries, size_t index, size_t vectors);

#endif
#endif
