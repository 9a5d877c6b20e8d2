/* Fuzzes the library against GMP: every function that has a row (see ../function.h), and every
 * form of exponentiation. The input chooses the kernel, the thresholds, the call and its operands.
 */
#include "../batch.h"
#include "../powers.h"
#include "../trial.h"
#include "../tuning.h"
#include "input.h"

#include <string.h>

/* In bytes. Long operands pass the real thresholds of multiplication, and are slow. */
enum { SHORT_OPERAND = 640, LONG_OPERAND = 12000, LONG_MODULUS = 2200, CANDIDATE = 20 };
enum { MOST_POWERS = 24, MOST_ITEMS = 20, MOST_THREADS = 3, MOST_TABLE_BITS = 8 };

/* ---- A row ---- */

static const function *take_row(void)
{
    const function *rows[256];
    size_t count = 0;
    for (const function *f = all_functions(); f != NULL; f = f->next) {
        expect(count < COUNT(rows), "a byte cannot choose among so many rows");
        rows[count++] = f;
    }
    return rows[take_choice(count)];
}

/* The most bytes that the input may give an operand of this kind. It is 0 for the kinds that must
 * suit the first operand, as an exponent or a shift must: operands.c draws those. */
static size_t most_bytes_of(char letter, bool may_be_long)
{
    if (strchr("amo", letter) != NULL) {
        return may_be_long ? LONG_OPERAND : SHORT_OPERAND;
    }
    if (letter == 'M') {
        return may_be_long ? LONG_MODULUS : SHORT_OPERAND;
    }
    return letter == 'q' ? CANDIDATE : 0;
}

static void fuzz_row(bool may_be_long)
{
    const function *f = take_row();
    mpz_t taken[MAX_OPERANDS];
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        mpz_init(taken[i]);
        if (i < operand_count(f)) {
            take_number(taken[i], most_bytes_of(f->signature[i], may_be_long));
        }
    }
    draw_operands(f, bits_of(taken[0]), min_size(bits_of(taken[0]), 8 * SHORT_OPERAND));
    for (size_t i = 0; i < MAX_OPERANDS; i++) {
        if (i < operand_count(f) && most_bytes_of(f->signature[i], may_be_long) > 0) {
            mpz_swap(operand[i], taken[i]);
        }
        mpz_clear(taken[i]);
    }
    if (take_choice(2) == 1) {
        relate_operands(f);
    }
    check_call(f);
}

/* ---- A product of powers, in each form ---- */

static mp_exp_options take_options(void)
{
    mp_exp_options options = {0};
    options.algorithm = (mp_algorithm)take_choice(MP_ALGORITHM_PIPPENGER + 1);
    options.no_early_exit = (int)take_choice(2);
    options.threads = (int)take_choice(MOST_THREADS + 1);
    const bool joint =
        options.algorithm == MP_ALGORITHM_KARY || options.algorithm == MP_ALGORITHM_YLL;
    if (joint && given.n > MOST_TABLE_BITS) {
        options.algorithm = MP_ALGORITHM_AUTO;
    }
    options.window = (int)take_choice(MOST_TABLE_BITS / (joint && given.n > 0 ? given.n : 1) + 1);
    return options;
}

/* Takes a reduction from the input, and replaces it if it cannot serve the modulus. */
static mp_reduction take_reduction(void)
{
    const mp_reduction reduction = (mp_reduction)take_choice(MP_REDUCTION_MONTGOMERY52 + 1);
    if (reduction >= MP_REDUCTION_MONTGOMERY && mpz_even_p(given.modulus)) {
        return MP_REDUCTION_SPLIT;
    }
    const bool lacks_ring = kernel_current()->ring == NULL;
    return reduction == MP_REDUCTION_MONTGOMERY52 && lacks_ring ? MP_REDUCTION_AUTO : reduction;
}

static int plainly(const mp_modulus *modulus)
{
    (void)modulus;
    return given.n == 1
               ? mp_exptmod(given.bases, given.exps, &given.m, &given.result)
               : mp_multiexptmod(given.bases, given.exps, given.n, &given.m, &given.result);
}

static int with_options(const mp_modulus *modulus)
{
    (void)modulus;
    mp_exp_options options = take_options();
    options.reduction = take_reduction();
    mp_exp_report report;
    return mp_multiexptmod_with(given.bases, given.exps, given.n, &given.m, &given.result, &options,
                                &report);
}

static int in_constant_time(const mp_modulus *modulus)
{
    (void)modulus;
    given.defined = mpz_odd_p(given.modulus);
    for (size_t i = 0; i < given.n; i++) {
        given.defined = given.defined && !is_negative(given.exponent[i]);
    }
    return given.n == 1
               ? mp_exptmod_ct(given.bases, given.exps, &given.m, &given.result)
               : mp_multiexptmod_ct(given.bases, given.exps, given.n, &given.m, &given.result);
}

static int with_modulus(const mp_modulus *modulus)
{
    const mp_exp_options options = take_options();
    return mp_modulus_multiexptmod(given.bases, given.exps, given.n, modulus, &given.result,
                                   &options, NULL);
}

static int with_table(const mp_modulus *modulus)
{
    if (given.n == 0) {
        return plainly(modulus);
    }
    const int exponent_bits = 1 + 2 * (int)take_choice(256);
    /* Twice the modulus, and some vectors of padding, hold a base in any form. */
    const size_t budget = (1 + take_choice(32)) * given.n * (bits_of(given.modulus) / 4 + 256);
    mp_fixed_bases *table;
    const int made =
        mp_fixed_bases_new(given.bases, given.n, exponent_bits, budget, modulus, &table);
    expect(made == MP_OKAY, "mp_fixed_bases_new gives %d", made);
    const int status = mp_fixed_bases_exptmod(table, given.exps, &given.result);
    mp_fixed_bases_free(table);
    return status;
}

static void take_powers(bool may_be_long)
{
    take_number(given.modulus, may_be_long ? LONG_MODULUS : SHORT_OPERAND);
    mpz_abs(given.modulus, given.modulus);
    if (take_choice(2) == 1 || is_zero(given.modulus)) {
        mpz_setbit(given.modulus, 0);
    }
    /* The longer the modulus, the fewer and shorter the exponents, so that an input stays quick. */
    const size_t digits = digits_of(given.modulus), effort = 1 + 4000 / (digits * digits + 20);
    given.n = take_choice(min_size(effort + 1, MOST_POWERS) + 1);
    for (size_t i = 0; i < given.n; i++) {
        take_number(given.base[i], 2 * digits * sizeof(mp_digit) + 1);
        take_number(given.exponent[i], 1 + effort / given.n);
    }
}

static void fuzz_powers(bool may_be_long)
{
    static int (*const forms[])(const mp_modulus *) = {plainly, with_options, in_constant_time,
                                                       with_modulus, with_table};
    int (*const form)(const mp_modulus *) = forms[take_choice(COUNT(forms))];
    take_powers(may_be_long);
    load_powers();
    mp_modulus *modulus;
    expect(mp_modulus_new(&given.m, &modulus) == MP_OKAY, "mp_modulus_new failed");
    expect_product_of_powers(form(modulus), &given.result);
    mp_modulus_free(modulus);
    clear_powers();
}

/* ---- A batch ---- */

/* Items go into lanes only if they are alike, so most are drawn, and one is the input's. */
static void fuzz_batch(void)
{
    const size_t count = 1 + take_choice(MOST_ITEMS), bytes = 1 + take_choice(SHORT_OPERAND / 4);
    const size_t lambda = 8 * bytes - take_choice(7);
    draw_items(count, lambda, take_choice(40));
    if (take_choice(2) == 1) {
        vary_items();
    }
    mpz_t *own = batch.value[take_choice(count)];
    take_number(own[ITEM_BASE], bytes);
    take_number(own[ITEM_EXPONENT], sizeof(uint32_t));
    take_number(own[ITEM_MODULUS], bytes);
    check_and_empty_batch((int)take_choice(MOST_THREADS + 1));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bool real_thresholds = begin_input(data, size);
    const bool may_be_long = take_choice(16) == 1 && real_thresholds;
    const size_t job = take_choice(8);
    if (job == 7) {
        fuzz_batch();
    } else if (job >= 5) {
        fuzz_powers(may_be_long);
    } else {
        fuzz_row(may_be_long);
    }
    return 0;
}
