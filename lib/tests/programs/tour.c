/* Prints digests of results at sizes that reach each loop of each kernel. They do not depend on the
 * digit width, the kernel or the compiler, so any two builds can be compared. The argument is the
 * number of bits of the longest operands. */
#include <stdio.h>
#include <stdlib.h>

#include "bn.h"

enum { A, B, M, E, R, S, NUMBERS, BATCH = 8, EXPONENT_BITS = 70, MAX_MODULUS_BITS = 5000 };

static mp_int v[NUMBERS];
static uint32_t digest;

static void must(int status)
{
    if (status != MP_OKAY) {
        fprintf(stderr, "%s\n", mp_strerror(status));
        exit(EXIT_FAILURE);
    }
}

/* A linear congruential generator, with runs of ones and zeros to make carries. */
static int next_bytes(void *context, unsigned char *bytes, size_t size)
{
    uint32_t *state = context;
    for (size_t i = 0; i < size; i++) {
        *state = *state * 1664525U + 1013904223U;
        bytes[i] = (unsigned char)(i / 24 % 5 == 1 ? 0xff : i / 24 % 5 == 3 ? 0 : *state >> 24);
    }
    return MP_OKAY;
}

static void draw_odd(int bits, mp_int *x)
{
    static uint32_t state = 1;
    must(mp_random_bits(bits - 1, next_bytes, &state, x));
    must(mp_mul_2(x, x));
    must(mp_add_d(x, 1, x));
}

static void absorb(const mp_int *x)
{
    const int size = mp_signed_bin_size(x);
    unsigned char *bytes = malloc((size_t)size);
    must(bytes == NULL ? MP_MEM : mp_to_signed_bin(x, bytes));
    for (int i = 0; i < size; i++) {
        digest = digest * 31 + bytes[i];
    }
    free(bytes);
}

/* Checks the status of a call that has just set v[R], and adds that result to the digest. */
static void note(int status)
{
    must(status);
    absorb(&v[R]);
}

static void arithmetic(void)
{
    note(mp_mul(&v[A], &v[B], &v[R]));
    note(mp_sqr(&v[R], &v[R]));
    note(mp_div(&v[R], &v[M], &v[R], &v[S]));
    absorb(&v[S]);
    note(mp_sqrt(&v[A], &v[R]));
    note(mp_xgcd(&v[A], &v[M], &v[S], &v[R], NULL));

    int symbol;
    must(mp_jacobi(&v[A], &v[M], &symbol));
    note(mp_set_i64(&v[R], symbol));

    char *text = malloc((size_t)mp_radix_size(&v[A], 10));
    must(text == NULL ? MP_MEM : mp_toradix(&v[A], text, 10));
    note(mp_read_radix(&v[R], text, 11));
    free(text);
}

static void powers(void)
{
    note(mp_exptmod(&v[A], &v[E], &v[M], &v[R]));
    note(mp_exptmod_ct(&v[B], &v[E], &v[M], &v[R]));
    must(mp_mul_2d(&v[M], 70, &v[S]));
    note(mp_exptmod(&v[A], &v[E], &v[S], &v[R]));
    const mp_int exponents[2] = {v[E], v[E]};
    note(mp_multiexptmod(&v[A], exponents, 2, &v[M], &v[R]));
}

static void batch(void)
{
    mp_int results[BATCH];
    mp_exptmod_item items[BATCH];
    must(mp_init_array(results, BATCH));
    for (int i = 0; i < BATCH; i++) {
        must(mp_add_d(&v[A], (mp_digit)i, &results[i]));
        items[i] = (mp_exptmod_item){&results[i], &v[E], &v[M], &results[i], MP_OKAY};
    }
    must(mp_exptmod_batch(items, BATCH, 2));
    for (int i = 0; i < BATCH; i++) {
        absorb(&results[i]);
    }
    mp_clear_array(results, BATCH);
}

int main(int argc, char **argv)
{
    const long most = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    must(mp_init_array(v, NUMBERS));
    draw_odd(EXPONENT_BITS, &v[E]);
    for (int bits = 60; bits <= most; bits += bits < MAX_MODULUS_BITS ? 60 + bits / 8 : 2 * bits) {
        draw_odd(bits, &v[A]);
        draw_odd(bits, &v[B]);
        draw_odd(bits, &v[M]);
        arithmetic();
        if (bits < MAX_MODULUS_BITS) {
            powers();
        }
        if (bits < MAX_MODULUS_BITS / 4) {
            batch();
        }
        printf("%d %08lx\n", bits, (unsigned long)digest);
    }
    mp_clear_array(v, NUMBERS);
    return 0;
}
