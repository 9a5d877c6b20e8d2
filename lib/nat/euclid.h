/* Steps of Euclid's algorithm, in the form of Moller, "On Schonhage's algorithm and subquadratic
 * integer gcd computation", 2008.
 *
 * A step takes a multiple of one number from the other, and leaves it positive; so the algorithm
 * ends with both equal to the gcd. The steps so far make a matrix M with entries >= 0 and
 * determinant 1, and the original numbers are M times the present ones. */
#ifndef TMATH_NAT_EUCLID_H
#define TMATH_NAT_EUCLID_H

#include "nat/jacobi.h"
#include "nat/nat.h"

#define euclid_step_work PRIVATE(euclid_step_work)
#define euclid_step PRIVATE(euclid_step)
#define euclid_reduce_top_work PRIVATE(euclid_reduce_top_work)
#define euclid_reduce_top PRIVATE(euclid_reduce_top)

/* The last `rows` rows of M: none for a gcd, one for a cofactor, both within a half-gcd. Each entry
 * is padded to n digits, and has room for two more than it can come to need. */
typedef struct {
    mp_digit *entry[2][2];
    size_t rows, n;
} matrix;

typedef struct {
    mp_digit *x[2]; /* each padded to n digits, and changed in place */
    size_t n;
    matrix m;
    jacobi_state *symbol; /* or NULL */
} euclid;

/* The numbers are never both 0. */
static inline void euclid_trim(euclid *e)
{
    while ((e->x[0][e->n - 1] | e->x[1][e->n - 1]) == 0) {
        CHECK(e->n > 1);
        e->n--;
    }
}

/* Sets the common length, once every entry has been written out to n digits. */
static inline void matrix_trim(matrix *m, size_t n)
{
    m->n = 1;
    for (size_t i = 0; i < m->rows; i++) {
        m->n = max_size(m->n, max_size(nat_trim(m->entry[i][0], n), nat_trim(m->entry[i][1], n)));
    }
}

/* Work sizes are for numbers that began with n digits. */
size_t euclid_step_work(size_t n);
size_t euclid_reduce_top_work(size_t n);

/* Takes off about a digit, keeping both numbers longer than `floor` digits. Returns false if no
 * step can. */
bool euclid_step(euclid *e, size_t floor, mp_digit *work);

/* Takes off about half of the digits above the lowest `low`, by a half-gcd of those. Returns false
 * if that makes no step. */
bool euclid_reduce_top(euclid *e, size_t low, mp_digit *work);

#endif
