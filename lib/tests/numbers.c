#include "numbers.h"

gmp_randstate_t generator;

size_t below(size_t bound)
{
    return gmp_urandomm_ui(generator, bound);
}

bool one_in(size_t odds)
{
    return below(odds) == 0;
}

/* A number made of extreme digits, which make the estimates of long division miss, and carries run
 * far. */
static void random_extreme_digits(mpz_ptr x, size_t bits)
{
    static const mp_digit extremes[] = {
        0, 1, MP_DIGIT_MAX / 2, MP_DIGIT_MAX / 2 + 1, MP_DIGIT_MAX - 1, MP_DIGIT_MAX};
    size_t count = bits / MP_DIGIT_BIT + 1;
    mp_digit *digits = test_malloc(count * sizeof *digits);
    for (size_t i = 0; i < count; i++) {
        digits[i] = extremes[below(COUNT(extremes))];
    }
    mpz_import(x, count, -1, sizeof *digits, 0, 0, digits);
    test_free(digits);
    mpz_fdiv_r_2exp(x, x, bits);
}

void random_natural(mpz_ptr x, size_t bits)
{
    if (bits == 0) {
        mpz_set_ui(x, 0);
        return;
    }
    size_t pattern = below(10);
    if (pattern < 3) {
        mpz_urandomb(x, generator, bits);
    } else if (pattern < 6) {
        mpz_rrandomb(x, generator, bits);
    } else if (pattern < 8) {
        random_extreme_digits(x, bits);
    } else {
        /* Modulo 2^bits these are all ones, or nearly, and a lone top bit, or nearly. */
        mpz_set_si(x, (long)below(4) - 2);
        mpz_fdiv_r_2exp(x, x, bits);
    }
    mpz_setbit(x, bits - 1);
}

void set_all_ones(mpz_ptr x, size_t bits)
{
    mpz_ui_pow_ui(x, 2, bits);
    mpz_sub_ui(x, x, 1);
}

void nudge(mpz_ptr x)
{
    mpz_add_ui(x, x, below(3));
    mpz_sub_ui(x, x, 1);
}

size_t bits_of(mpz_srcptr x)
{
    return mpz_sgn(x) == 0 ? 0 : mpz_sizeinbase(x, 2);
}

size_t digits_of(mpz_srcptr x)
{
    return (bits_of(x) + MP_DIGIT_BIT - 1) / MP_DIGIT_BIT;
}

uint64_t word_of(mpz_srcptr x)
{
    uint64_t word = 0;
    for (int limb = 0; limb * GMP_NUMB_BITS < 64; limb++) {
        word |= (uint64_t)mpz_getlimbn(x, limb) << (limb * GMP_NUMB_BITS);
    }
    return mpz_sgn(x) < 0 ? -word : word;
}

void set_word(mpz_ptr x, uint64_t word)
{
    mpz_import(x, 1, -1, sizeof word, 0, 0, &word);
}

void set_signed_word(mpz_ptr x, int64_t word)
{
    set_word(x, word < 0 ? -(uint64_t)word : (uint64_t)word);
    if (word < 0) {
        mpz_neg(x, x);
    }
}

void init_from(mp_int *a, mpz_srcptr x, size_t spare)
{
    size_t digits = digits_of(x);
    expect(mp_init_size(a, (int)(digits + spare)) == MP_OKAY, "mp_init_size failed");
    mpz_export(a->dp, NULL, -1, sizeof *a->dp, 0, 0, x);
    a->used = (int)digits;
    a->sign = mpz_sgn(x) < 0 ? MP_NEG : MP_ZPOS;
}

void expect_integer(const char *what, const mp_int *a, mpz_srcptr x)
{
    expect(0 <= a->used && a->used <= a->alloc, "%s uses %d digits of %d", what, a->used, a->alloc);
    expect(a->used == 0 || a->dp[a->used - 1] != 0, "%s has a zero top digit", what);
    expect(a->sign == MP_ZPOS || (a->sign == MP_NEG && a->used > 0), "%s has sign %d and %d digits",
           what, a->sign, a->used);

    static mpz_t found;
    static bool ready;
    if (!ready) {
        mpz_init(found);
        ready = true;
    }
    mpz_import(found, (size_t)a->used, -1, sizeof *a->dp, 0, 0, a->dp);
    if (a->sign == MP_NEG) {
        mpz_neg(found, found);
    }
    expect(mpz_cmp(found, x) == 0, "%s is %#Zx, not %#Zx", what, found, x);
}

void expect_small_integer(const char *what, const mp_int *a, long x)
{
    mpz_t value;
    mpz_init_set_si(value, x);
    expect_integer(what, a, value);
    mpz_clear(value);
}
