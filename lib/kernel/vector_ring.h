/* What a kernel offers to multiply modulo an odd N on vectors, in a number form of its own.
 *
 * A number is whole vectors and aligned to one. A product is Montgomery's: a*b/R mod N, for a power
 * of two R. It may exceed N, by a factor below 2^32, and is a valid operand again. All sizes count
 * digits. */
#ifndef TMATH_KERNEL_VECTOR_RING_H
#define TMATH_KERNEL_VECTOR_RING_H

#include "base/digit.h"

/* The products for one modulus. */
typedef struct vector_modulus vector_modulus;
struct vector_modulus {
    size_t vectors, size; /* of a number */
    size_t table_size, work_size;
    size_t radix_bits; /* R = 2^radix_bits, a multiple of 4 */
    uint64_t mul_cost; /* roughly, in cycles */

    /* The caller sets secret, n and table, and has `prepare` fill the table. */
    bool secret; /* nothing may branch on N or on an operand */
    const mp_digit *n, *table;
    void (*prepare)(const vector_modulus *m, mp_digit *table, mp_digit *work);

    /* r = a*b/R and r = a^2/R, mod N. r may be a or b. To leave the ring, a number is multiplied by
     * B, so B must be a valid operand too, even if N is smaller. */
    void (*mul)(const vector_modulus *m, mp_digit *r, const mp_digit *a, const mp_digit *b,
                mp_digit *work);
    void (*sqr)(const vector_modulus *m, mp_digit *r, const mp_digit *a, mp_digit *work);

    /* The kernel's own: the limbs in R, and the multiple of N that values stay below. */
    size_t limbs;
    mp_digit slack;
};

#define MAX_LANES 8

/* Independent products of one size, each in a lane and with a modulus of its own. A number of a
 * lane stays below twice that modulus. */
typedef struct {
    size_t size, moduli_size, work_size; /* of all lanes together; the work is for conversions */
    size_t radix_bits;
    uint64_t mul_cost;
    /* r = a*b/R mod N, lane by lane. r may be a or b. */
    void (*mul)(mp_digit *r, const mp_digit *a, const mp_digit *b, const mp_digit *moduli);
    size_t limbs; /* the kernel's own */
} lane_products;

typedef struct {
    size_t count; /* at most MAX_LANES */
    /* The smallest products for moduli of `bits` bits, or NULL if those are too long. */
    const lane_products *(*products_for)(size_t bits);
    /* Convert between one lane and the digits (a, n). The value must fit the result. The work space
     * is aligned to a vector only for `get`. */
    void (*put)(const lane_products *p, mp_digit *x, size_t lane, const mp_digit *a, size_t n,
                mp_digit *work);
    void (*put_modulus)(const lane_products *p, mp_digit *moduli, size_t lane, const mp_digit *a,
                        size_t n, mp_digit *work);
    void (*get)(const lane_products *p, mp_digit *a, size_t n, const mp_digit *x, size_t lane,
                mp_digit *work);
    /* x = the number 1, in every lane. */
    void (*put_ones)(const lane_products *p, mp_digit *x);
    /* Lane l of r = lane l of entry index[l] of a table. */
    void (*select)(const lane_products *p, mp_digit *r, const mp_digit *table, const size_t *index);
} vector_lanes;

typedef struct {
    /* Fills in *m for an N of `bits` bits, or returns false if this ring does not serve that. */
    bool (*plan)(vector_modulus *m, size_t bits);

    /* Conversion between a number and (a, n). The value must fit the result. */
    void (*from_digits)(mp_digit *x, size_t vectors, const mp_digit *a, size_t n);
    void (*to_digits)(mp_digit *a, size_t n, const mp_digit *x, size_t vectors);

    /* is_zero tells whether x is a multiple of N. screen_for_zero, given inverse = 1/N mod B, sets
     * up a quick test that every multiple passes: x[0] * factor <= bound, modulo B. */
    bool (*is_zero)(const vector_modulus *m, const mp_digit *x);
    void (*screen_for_zero)(const vector_modulus *m, mp_digit inverse, mp_digit *factor,
                            mp_digit *bound);

    /* r = entry `index` of a table of numbers, in constant time. NULL in a ring that must not see
     * secrets; in any other, the conversions and all that `secret` governs take constant time too.
     */
    void (*select)(mp_digit *r, const mp_digit *table, size_t entries, size_t index,
                   size_t vectors);

    const vector_lanes *lanes; /* or NULL */
} vector_ring;

#endif
