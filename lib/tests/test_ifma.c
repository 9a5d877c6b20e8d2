/* The IFMA products on operands that the API cannot aim at: any value below their stated bound,
 * with limbs chosen so that carries ripple. */
#include "kernel/ifma/ifma.h"
#include "numbers.h"

#include <stdlib.h>
#include <string.h>

#if IFMA_BUILT

typedef bool planner(ifma_modulus *m, size_t bits);

static limb *new_limbs(size_t count)
{
    return aligned_alloc(LANES * sizeof(limb), count * sizeof(limb));
}

static void put_limbs(limb *r, size_t count, mpz_srcptr x)
{
    memset(r, 0, count * sizeof *r);
    mpz_export(r, NULL, -1, sizeof *r, 0, 64 - LIMB_BITS, x);
}

/* The largest value below the bound, or one with long runs. */
static void draw_below(mpz_ptr x, mpz_srcptr bound)
{
    random_natural(x, bits_of(bound));
    if (mpz_cmp(x, bound) >= 0 || one_in(4)) {
        mpz_sub_ui(x, bound, 1);
    }
}

/* Checks that r is limbs, below the bound, and a*b/R mod n. */
static void expect_product(const ifma_modulus *m, const limb *r, mpz_srcptr a, mpz_srcptr b,
                           mpz_srcptr n, mpz_srcptr bound)
{
    for (size_t i = 0; i < m->vectors * LANES; i++) {
        expect(r[i] <= LIMB_MASK, "limb %zu overflows for %Zx * %Zx mod %Zx", i, a, b, n);
    }
    mpz_t value;
    mpz_init(value);
    mpz_import(value, m->vectors * LANES, -1, sizeof *r, 0, 64 - LIMB_BITS, r);
    expect(mpz_cmp(value, bound) < 0, "%Zx * %Zx mod %Zx passes the bound", a, b, n);
    mpz_mul_2exp(value, value, m->limbs * LIMB_BITS);
    mpz_submul(value, a, b);
    expect(mpz_divisible_p(value, n), "%Zx * %Zx mod %Zx is wrong", a, b, n);
    mpz_clear(value);
}

static void check_products(ifma_modulus *m, size_t bits, size_t rounds)
{
    const size_t size = m->vectors * LANES;
    limb *modulus = new_limbs(4 * size + m->table_size + m->work_size);
    limb *x = modulus + size, *y = x + size, *r = y + size;
    limb *table = r + size, *work = table + m->table_size;
    mpz_t n, bound, a, b;
    mpz_inits(n, bound, a, b, NULL);
    for (size_t round = 0; round < rounds; round++) {
        random_natural(n, bits);
        if (round == 0) {
            mpz_ui_pow_ui(n, 2, bits);
            mpz_sub_ui(n, n, 1);
        }
        mpz_setbit(n, 0);
        mpz_mul_ui(bound, n, m->slack);
        draw_below(a, bound);
        draw_below(b, bound);
        put_limbs(modulus, size, n);
        put_limbs(x, size, a);
        put_limbs(y, size, b);
        m->n = modulus;
        m->table = table;
        m->prepare(m, table, work);
        m->mul(m, r, x, y, work);
        expect_product(m, r, a, b, n, bound);
        m->sqr(m, x, x, work);
        expect_product(m, x, a, a, n, bound);
    }
    mpz_clears(n, bound, a, b, NULL);
    free(modulus);
}

/* Visits the largest modulus of each limb count, where the bound is tightest. */
static void check_tightest_sizes(planner *plan)
{
    ifma_modulus m, next;
    for (size_t bits = 1; plan(&m, bits); bits++) {
        const bool last = !plan(&next, bits + 1);
        if (last || (next.limbs != m.limbs && m.vectors <= 24)) {
            check_products(&m, bits, scaled(2 + 100 / m.vectors));
        }
    }
}

TEST(ifma_folding_holds_its_bound, IFMA_ONLY)
{
    check_tightest_sizes(ifma_plan_folding);
}

TEST(ifma_columns_hold_their_bound, IFMA_ONLY)
{
    check_tightest_sizes(ifma_plan_columns);
}

#endif
