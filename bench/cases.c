#include "cases.h"

#include <stdlib.h>

#include "common.h"

/* SplitMix64 (Steele, Lea and Flood). */
static uint64_t next_random(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

static void absorb(uint64_t *state, uint64_t value)
{
    *state = next_random(state) ^ value;
}

/* A number of exactly `bits` bits. */
static void draw_bits(mpz_t number, long bits, uint64_t *random)
{
    size_t count = ((size_t)bits + 63) / 64;
    uint64_t *words = allocate(count, sizeof *words);
    for (size_t i = 0; i < count; i++) {
        words[i] = next_random(random);
    }
    mpz_import(number, count, -1, sizeof *words, 0, 0, words);
    free(words);
    mpz_fdiv_r_2exp(number, number, (mp_bitcnt_t)bits);
    mpz_setbit(number, (mp_bitcnt_t)bits - 1);
}

static void draw_one(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    draw_bits(o->x, c->lambda, random);
}

static void draw_two(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    draw_bits(o->x, c->lambda, random);
    draw_bits(o->y, c->lambda, random);
}

static void draw_division(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    draw_bits(o->x, 2 * c->lambda, random);
    draw_bits(o->y, c->lambda, random);
}

/* x < m, except at two bits, where no such x lies below the even modulus. */
static void draw_residue(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    do {
        draw_bits(o->x, c->lambda, random);
        draw_bits(o->m, c->lambda, random);
        if (c->parity == MODULUS_ODD) {
            mpz_setbit(o->m, 0);
        } else {
            mpz_clrbit(o->m, 0);
        }
    } while (c->lambda > 2 && mpz_cmp(o->x, o->m) >= 0);
}

static void draw_power(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    draw_residue(o, c, random);
    draw_bits(o->y, c->k, random);
}

static void draw_unit(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    mpz_t divisor;
    mpz_init(divisor);
    do {
        draw_residue(o, c, random);
        mpz_gcd(divisor, o->x, o->m);
    } while (mpz_cmp_ui(divisor, 1) != 0);
    mpz_clear(divisor);
}

static void draw_text(struct operands *o, const struct bench_case *c, uint64_t *random)
{
    draw_one(o, c, random);
    o->text_size = mpz_sizeinbase(o->x, TEXT_RADIX) + 2;
    o->text = checked(realloc(o->text, o->text_size));
    mpz_get_str(o->text, TEXT_RADIX, o->x);
}

const struct operation operations[OP_COUNT] = {
    [OP_EXPTMOD] = {"exptmod", "x^y mod m, for an exponent y of k bits", true, true, draw_power},
    [OP_MUL] = {"mul", "x * y", false, false, draw_two},
    [OP_SQR] = {"sqr", "x * x", false, false, draw_one},
    [OP_DIV] = {"div", "quotient and remainder of 2λ bits by λ bits", false, false, draw_division},
    [OP_INVMOD] = {"invmod", "the inverse of x modulo m", false, true, draw_unit},
    [OP_GCD] = {"gcd", "the greatest common divisor of x and y", false, false, draw_two},
    [OP_JACOBI] = {"jacobi", "the Jacobi symbol (x/m), for an odd m", false, false, draw_residue},
    [OP_ROOT] = {"root", "the cube root of x, rounded down", false, false, draw_one},
    [OP_TORADIX] = {"toradix", "x to decimal text", false, false, draw_text},
    [OP_FROMRADIX] = {"fromradix", "x from decimal text", false, false, draw_text},
};

const struct race_kind races[RACE_COUNT] = {
    [RACE_PLAIN] = {"plain", "set-up included"},
    [RACE_PREPARED] = {"prepared", "modulus prepared outside the timing"},
};

const char *const parity_names[PARITY_COUNT] = {"odd", "even"};

void operands_init(struct operands *operands, const struct bench_case *bench_case, uint64_t seed,
                   size_t set)
{
    const struct operation *operation = &operations[bench_case->op];
    uint64_t random = seed;
    /* By name, so that the order of the table does not affect what a seed means. */
    for (const char *letter = operation->name; *letter != '\0'; letter++) {
        absorb(&random, (unsigned char)*letter);
    }
    absorb(&random, (uint64_t)bench_case->lambda);
    absorb(&random, (uint64_t)bench_case->k);
    absorb(&random, bench_case->parity);
    absorb(&random, set);

    mpz_inits(operands->x, operands->y, operands->m, NULL);
    operands->text_size = 1;
    operands->text = allocate(operands->text_size, 1);
    operation->draw(operands, bench_case, &random);
}

void operands_clear(struct operands *operands)
{
    mpz_clears(operands->x, operands->y, operands->m, NULL);
    free(operands->text);
}

void operands_print(FILE *out, const struct operands *operands)
{
    const mpz_srcptr numbers[] = {operands->x, operands->y, operands->m};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (mpz_sgn(numbers[i]) != 0) {
            gmp_fprintf(out, "  %c = %#Zx\n", "xym"[i], numbers[i]);
        }
    }
}
