/* A product of powers, held both as GMP's numbers and as the library's. */
#ifndef TESTS_POWERS_H
#define TESTS_POWERS_H

#include "numbers.h"

enum { MAX_POWERS = 300, UNTOUCHED = -77 };

typedef struct {
    size_t n;
    mpz_t base[MAX_POWERS], exponent[MAX_POWERS], modulus, product;
    bool defined; /* whether every base with a negative exponent has an inverse */
    mp_int bases[MAX_POWERS], exps[MAX_POWERS], m, result;
} powers;

/* The one product that a test works on. */
extern powers given;

/* Random bases, exponents of exactly k bits, and a modulus of exactly lambda >= 2 bits. */
void draw_powers(size_t n, size_t lambda, size_t k, bool odd);
/* Makes some exponents shorter, zero or negative, and some bases 0, negative or longer. */
void vary_powers(void);

/* Computes the product with GMP, and makes the integers, with UNTOUCHED as the result. */
void load_powers(void);
/* Holds a call's status and `result` to that product. */
void expect_product_of_powers(int status, const mp_int *result);
void clear_powers(void);

/* Makes `call` with the Nth allocation refused, for every N. Each time it must give MP_MEM, leave
 * given.result alone and leak nothing. Returns its status once nothing is refused. */
int survive_every_refusal(int (*call)(void));

#endif
