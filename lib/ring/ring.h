/* Multiplication and squaring modulo m, behind one interface.
 *
 * An element is `element_size` digits in a form that only its ring understands. A ring is planned,
 * which fixes the sizes, then prepared, and read-only from there on. Its elements, constants and
 * work space all start on a line boundary, and their sizes are whole lines. */
#ifndef TMATH_RING_RING_H
#define TMATH_RING_RING_H

#include "base/scratch.h"
#include "kernel/ifma/ifma.h"
#include "kernel/kernel.h"

#define ring_plan PRIVATE(ring_plan)
#define ring_plan_fastest PRIVATE(ring_plan_fastest)

typedef enum { RING_BARRETT, RING_MONTGOMERY, RING_MONTGOMERY52 } ring_kind;

typedef struct ring ring;
struct ring {
    ring_kind kind;
    const mp_digit *m; /* the caller's, trimmed and not 0 */
    size_t n;
    size_t element_size, constants_size, work_size;

    /* Fills `constants`, which must outlive the ring. */
    void (*prepare)(ring *self, mp_digit *constants, mp_digit *work);

    /* Between an element x and a number (a, n) in [0, m). x may be a. */
    void (*enter)(const ring *self, mp_digit *x, const mp_digit *a, mp_digit *work);
    void (*leave)(const ring *self, mp_digit *a, const mp_digit *x, mp_digit *work);

    /* z = x*y and z = x^2. z may be x or y. */
    void (*mul)(const ring *self, mp_digit *z, const mp_digit *x, const mp_digit *y,
                mp_digit *work);
    void (*sqr)(const ring *self, mp_digit *z, const mp_digit *x, mp_digit *work);

    /* Private to each kind. */
    const word_loops *loops;
    const mp_digit *constant;
    mp_digit inverse;
#if IFMA_BUILT
    ifma_modulus vector;
#endif
};

/* Returns false if that kind cannot serve this modulus with the kernel in use. */
bool ring_plan(ring *r, ring_kind kind, const mp_digit *m, size_t n);

void ring_plan_fastest(ring *r, const mp_digit *m, size_t n);

#endif
