/* Each kernel's loops on digits, at lengths and values that the API cannot aim at. */
#include "kernel/portable/portable.h"
#include "numbers.h"

#include <string.h>

enum { LONGEST = 40, ROOM = 2 * LONGEST + 2, PATTERNS = 8 };

typedef struct {
    mp_digit a[ROOM], b[ROOM], r[ROOM];
    mp_digit returned;
} operands;

/* Pattern bits choose which of the three are all ones. */
static void draw_operands(operands *o, size_t pattern)
{
    mp_digit *const arrays[] = {o->a, o->b, o->r};
    mpz_t x;
    mpz_init(x);
    for (size_t i = 0; i < COUNT(arrays); i++) {
        (pattern >> i & 1 ? random_natural : set_all_ones)(x, ROOM * MP_DIGIT_BIT);
        mpz_export(arrays[i], NULL, -1, sizeof(mp_digit), 0, 0, x);
    }
    o->returned = 0;
    mpz_clear(x);
}

typedef enum { ADD, SUB, MUL_1, ADDMUL_1, SUBMUL_1, SQR, REDC, MUL, LOOPS } loop;

static mp_digit run(const word_loops *word, loop which, operands *o, size_t n, size_t shorter)
{
    /* The loops that may work in place do so when the two lengths agree. */
    mp_digit *r = shorter == n ? o->a : o->r;
    switch (which) {
    case ADD:
        return word->add(r, o->a, o->b, n);
    case SUB:
        return word->sub(r, o->a, o->b, n);
    case MUL_1:
        return word->mul_1(r, o->a, n, o->b[0]);
    case ADDMUL_1:
        return word->addmul_1(r, o->a, n, o->b[0]);
    case SUBMUL_1:
        return word->submul_1(r, o->a, n, o->b[0]);
    case SQR:
        word->sqr(o->r, o->a, n);
        return 0;
    case REDC: {
        o->b[0] |= 1;
        const mp_digit carry =
            word->redc(o->r, o->a, o->b, n, (mp_digit)(0 - digit_inverse(o->b[0])));
        memset(o->a, 0, 2 * n * sizeof *o->a); /* destroyed */
        return carry;
    }
    default:
        word->mul(o->r, o->a, n, o->b, shorter);
        return 0;
    }
}

/* Whole arrays are compared, so a digit written past the end shows too. */
static void compare_loops(const word_loops *word, const operands *start, size_t n, size_t shorter)
{
    for (loop which = 0; which < LOOPS; which++) {
        operands found = *start, due = *start;
        found.returned = run(word, which, &found, n, shorter);
        due.returned = run(&portable_loops, which, &due, n, shorter);
        expect(memcmp(&found, &due, sizeof due) == 0, "loop %d differs at %zu and %zu digits",
               (int)which, n, shorter);
    }
}

TEST(adx_loops_agree_with_the_portable_ones, ONCE)
{
    if (mp_cap_kernel(MP_KERNEL_ADX) != MP_KERNEL_ADX) {
        skip_test();
    }
    assert_ptr_not_equal(loops(), &portable_loops);
    for (size_t n = 1; n <= LONGEST; n++) {
        for (size_t i = 0; i < scaled(PATTERNS * n); i++) {
            operands start;
            draw_operands(&start, i % PATTERNS);
            compare_loops(loops(), &start, n, 1 + i / PATTERNS % n);
        }
    }
}

/* Checks that z R = x y modulo m. */
static void expect_montgomery(const mp_digit *z, const mp_digit *x, const mp_digit *y,
                              const mp_digit *m, size_t n)
{
    const mp_digit *const arrays[] = {z, x, y, m};
    mpz_t value[COUNT(arrays)];
    for (size_t i = 0; i < COUNT(arrays); i++) {
        mpz_init(value[i]);
        mpz_import(value[i], n, -1, sizeof(mp_digit), 0, 0, arrays[i]);
    }
    mpz_mul_2exp(value[0], value[0], n * MP_DIGIT_BIT);
    mpz_submul(value[0], value[1], value[2]);
    expect(mpz_divisible_p(value[0], value[3]), "%Zx * %Zx mod %Zx is wrong", value[1], value[2],
           value[3]);
    mpz_clears(value[0], value[1], value[2], value[3], NULL);
}

TEST(fixed_size_products_take_any_value_below_r, EACH_KERNEL)
{
    for (size_t i = 0; i < scaled(40 * PATTERNS * FIXED_MAX_DIGITS); i++) {
        const size_t n = 1 + i / PATTERNS % FIXED_MAX_DIGITS;
        const fixed_loops *fixed = &loops()->fixed[n - 1];
        operands o;
        draw_operands(&o, i % PATTERNS);
        mp_digit *m = o.r, z[FIXED_MAX_DIGITS], twice[FIXED_MAX_DIGITS];
        m[0] |= 1;
        const mp_digit inverse = (mp_digit)(0 - digit_inverse(m[0]));
        fixed->mul(z, o.a, o.b, m, inverse);
        expect_montgomery(z, o.a, o.b, m, n);
        fixed->mul(o.b, o.a, o.b, m, inverse);
        assert_memory_equal(o.b, z, n * sizeof *z);
        fixed->sqr(z, o.a, 1, m, inverse);
        expect_montgomery(z, o.a, o.a, m, n);
        memcpy(twice, o.a, sizeof twice);
        fixed->sqr(twice, twice, 2, m, inverse);
        expect_montgomery(twice, z, z, m, n);
    }
}
