/* The innermost loops on digit arrays, and the choice among their versions.
 * Every length is at least 1. */
#ifndef TMATH_KERNEL_KERNEL_H
#define TMATH_KERNEL_KERNEL_H

#include "base/digit.h"

#define kernel_current PRIVATE(kernel_current)
#define kernel_cap PRIVATE(kernel_cap)
#define kernel_name PRIVATE(kernel_name)

#define FIXED_MAX_DIGITS 8

/* Montgomery's z = x*y/R mod m for one size n, where R = B^n and inverse = -1/m mod B; sqr does it
 * `times` times. Values need only be below R. z may be x or y. */
typedef struct {
    void (*mul)(mp_digit *z, const mp_digit *x, const mp_digit *y, const mp_digit *m,
                mp_digit inverse);
    void (*sqr)(mp_digit *z, const mp_digit *x, size_t times, const mp_digit *m, mp_digit inverse);
} fixed_montgomery;

/* No loop has a branch or an address that depends on a digit's value. */
typedef struct {
    /* r[0..n) = a + b, or a - b; returns the carry or borrow. r may be a or b. */
    mp_digit (*add)(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n);
    mp_digit (*sub)(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n);

    /* r[0..n) = a*x, r += a*x, r -= a*x; returns the digit carried or borrowed. r may be a. */
    mp_digit (*mul_1)(mp_digit *r, const mp_digit *a, size_t n, mp_digit x);
    mp_digit (*addmul_1)(mp_digit *r, const mp_digit *a, size_t n, mp_digit x);
    mp_digit (*submul_1)(mp_digit *r, const mp_digit *a, size_t n, mp_digit x);

    /* r[0..an+bn) = a*b for an >= bn; r[0..2n) = a^2. Quadratic. r overlaps no operand. */
    void (*mul)(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn);
    void (*sqr)(mp_digit *r, const mp_digit *a, size_t n);

    /* Montgomery's reduction of t[0..2n), given inverse = -1/m mod B: r[0..n), with the returned
     * carry on top, is (t + q*m) / B^n for the q < B^n that makes this exact. Destroys t, which
     * does not overlap r. */
    mp_digit (*redc)(mp_digit *r, mp_digit *t, const mp_digit *m, size_t n, mp_digit inverse);

    /* Entry n - 1 is for n digits, up to FIXED_MAX_DIGITS. */
    const fixed_montgomery *fixed;
} word_loops;

typedef struct {
    mp_kernel id;
    const word_loops *loops;
} kernel;

/* The best kernel that the CPU, TMATH_KERNEL and kernel_cap allow. Safe from any thread. */
const kernel *kernel_current(void);

/* Chooses again, going no higher than `cap`. */
const kernel *kernel_cap(mp_kernel cap);

/* NULL past the last kernel. */
const char *kernel_name(mp_kernel id);

static inline const word_loops *loops(void)
{
    return kernel_current()->loops;
}

#endif
