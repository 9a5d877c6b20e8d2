/* Montgomery's form in radix 2^52, on the IFMA kernel, for an odd modulus. The element for a is
 * congruent to a*R and below `slack` m. The constants are m in limbs, the element for R, and the
 * kernel's table. */
#include "ring/kinds.h"

#if IFMA_BUILT

#include "kernel/costs.h"
#include "nat/div.h"
#include "nat/secret.h"

/* R^2 comes from the element for R^(1/4), squared twice: a quarter of the long division. */
#define FOURTH_ROOT_BITS(limbs) ((limbs)*LIMB_BITS / 4)

static size_t seed_bits(const ifma_modulus *v)
{
    return v->limbs * LIMB_BITS + FOURTH_ROOT_BITS(v->limbs);
}

static size_t seed_length(const ring *r)
{
    return max_size(seed_bits(&r->vector) / DIGIT_BITS + 1, r->n);
}

static void montgomery52_prepare(ring *r, mp_digit *constants, mp_digit *work)
{
    ifma_modulus *v = &r->vector;
    limb *modulus = set_aside(&constants, r->element_size);
    limb *r_squared = set_aside(&constants, r->element_size);
    ifma_from_digits(modulus, v->vectors, r->m, r->n);
    v->secret = r->use == RING_SECRET;
    v->n = modulus;
    v->table = constants;
    v->prepare(v, constants, work);

    const size_t length = seed_length(r);
    nat_zero(work, length);
    work[seed_bits(v) / DIGIT_BITS] = (mp_digit)1 << seed_bits(v) % DIGIT_BITS;
    (v->secret ? nat_mod_secret : nat_mod)(work, work, length, r->m, r->n, work + length);
    ifma_from_digits(r_squared, v->vectors, work, r->n);
    v->sqr(v, r_squared, r_squared, work);
    v->sqr(v, r_squared, r_squared, work);
    r->constant = r_squared;
    r->inverse = 0 - digit_inverse(r->m[0]);
    r->zero_factor = (0 - r->inverse) << (DIGIT_BITS - LIMB_BITS);
    r->zero_bound = (v->slack - 1) << (DIGIT_BITS - LIMB_BITS);
}

static void montgomery52_enter(const ring *r, mp_digit *x, const mp_digit *a, mp_digit *work)
{
    limb *plain = take(&work, r->element_size);
    ifma_from_digits(plain, r->vector.vectors, a, r->n);
    r->vector.mul(&r->vector, x, plain, r->constant, work);
}

/* The product with B is congruent to a*B, and below B + slack m. One step of Montgomery's reduction
 * on digits takes out that B, and leaves less than 2m. */
static void montgomery52_leave(const ring *r, mp_digit *a, const mp_digit *x, mp_digit *work)
{
    const size_t n = r->n;
    limb *plain = take(&work, r->element_size);
    nat_zero(plain, r->element_size);
    plain[1] = (limb)1 << (DIGIT_BITS - LIMB_BITS);
    r->vector.mul(&r->vector, plain, x, plain, work);
    ifma_to_digits(work, n + 1, plain, r->vector.vectors);
    const mp_digit high = r->loops->addmul_1(work, r->m, n, work[0] * r->inverse);
    mp_digit carry = 0;
    work[n] = digit_add(work[n], high, &carry);
    nat_reduce_once(a, work + 1, carry, r->m, n);
}

static void montgomery52_select(const ring *r, mp_digit *z, const mp_digit *table, size_t entries,
                                const size_t *index)
{
    ifma_select(z, table, entries, *index, r->vector.vectors);
}

static void montgomery52_mul(const ring *r, mp_digit *z, const mp_digit *x, const mp_digit *y,
                             mp_digit *work)
{
    r->vector.mul(&r->vector, z, x, y, work);
}

static void montgomery52_sqr(const ring *r, mp_digit *z, const mp_digit *x, size_t times,
                             mp_digit *work)
{
    for (; times > 0; times--, x = z) {
        r->vector.sqr(&r->vector, z, x, work);
    }
}

/* 0 has the forms k*m for k < slack, and the low limb alone says which k it would be. */
static bool montgomery52_is_zero(const ring *r, const mp_digit *x)
{
    const limb k = x[0] * r->zero_factor >> (DIGIT_BITS - LIMB_BITS);
    wide multiple = 0;
    for (size_t i = 0; i < r->element_size; i++) {
        multiple += digit_mul(k, r->vector.n[i]);
        if ((wide_low(multiple) & LIMB_MASK) != x[i]) {
            return false;
        }
        multiple >>= LIMB_BITS;
    }
    return multiple == 0;
}

bool montgomery52_plan(ring *r)
{
    ifma_modulus *v = &r->vector;
    if (kernel_current()->id != MP_KERNEL_IFMA ||
        !(ifma_plan_folding(v, r->bits) || ifma_plan_columns(v, r->bits))) {
        return false;
    }
    const size_t longest = max_size(seed_length(r), r->n + 1);
    r->element_size = v->vectors * LANES;
    r->constants_size = 2 * r->element_size + v->table_size;
    const size_t division =
        (r->use == RING_SECRET ? nat_mod_secret_work : nat_div_work)(longest, r->n);
    r->work_size = r->element_size + max_size(v->work_size, whole_lines(longest + division));
    r->mul_cost = VECTOR_CALL_CYCLES + VECTOR_BLOCK_CYCLES * v->vectors * v->vectors;
    r->sqr_cost = SQUARING_CYCLES(r->mul_cost);
    r->is_zero = montgomery52_is_zero;
    r->select = montgomery52_select;
    r->prepare = montgomery52_prepare;
    r->enter = montgomery52_enter;
    r->leave = montgomery52_leave;
    r->mul = montgomery52_mul;
    r->sqr = montgomery52_sqr;
    return true;
}

#else

bool montgomery52_plan(ring *r)
{
    (void)r;
    return false;
}

#endif
