/* Montgomery's form in radix 2^52, transposed so that a vector holds one limb of eight numbers. */
#include "ring/lanes.h"

#include "kernel/ifma/lanes.h"

#if IFMA_BUILT

#include "kernel/costs.h"
#include "nat/div.h"
#include "nat/secret.h"

static size_t limbs_of(const ring *r)
{
    return r->element_size / LANES;
}

/* The digits of a number times R. */
static size_t scaled_length(const ring *r)
{
    return r->n + limbs_of(r) * LIMB_BITS / DIGIT_BITS + 1;
}

static void put_lane(const ring *r, mp_digit *x, size_t lane, const mp_digit *a, size_t n,
                     limb *work)
{
    ifma_from_digits(work, ceil_div(limbs_of(r), LANES), a, n);
    for (size_t i = 0; i < limbs_of(r); i++) {
        x[i * LANES + lane] = work[i];
    }
}

void lanes_prepare(ring *r, const lane_modulus *moduli, size_t count, mp_digit *constants,
                   mp_digit *work)
{
    nat_zero(constants, r->constants_size);
    for (size_t l = 0; l < count; l++) {
        put_lane(r, constants, l, moduli[l].m, moduli[l].n, work);
        constants[r->element_size + l] = (0 - digit_inverse(moduli[l].m[0])) & LIMB_MASK;
    }
    r->constant = constants;
}

void lanes_enter(const ring *r, const lane_modulus *moduli, size_t count, mp_digit *x,
                 const mp_digit *numbers, mp_digit *work)
{
    const size_t shift = limbs_of(r) * LIMB_BITS;
    const size_t length = scaled_length(r);
    mp_digit *scaled = take(&work, length);
    nat_zero(x, r->element_size);
    for (size_t l = 0; l < count; l++) {
        nat_zero(scaled, shift / DIGIT_BITS);
        scaled[length - 1] = nat_shift_left(scaled + shift / DIGIT_BITS, numbers + l * r->n, r->n,
                                            shift % DIGIT_BITS);
        nat_mod(scaled, scaled, length, moduli[l].m, moduli[l].n, work);
        put_lane(r, x, l, scaled, moduli[l].n, work);
    }
}

/* The product with 1 is at most m. */
void lanes_leave(const ring *r, const lane_modulus *moduli, size_t count, mp_digit *numbers,
                 const mp_digit *x, mp_digit *work)
{
    const size_t vectors = ceil_div(limbs_of(r), LANES);
    limb *plain = take(&work, r->element_size);
    for (size_t i = 0; i < r->element_size; i++) {
        plain[i] = i < LANES;
    }
    r->mul(r, plain, x, plain, work);
    limb *limbs = take(&work, vectors * LANES);
    nat_zero(limbs, vectors * LANES);
    for (size_t l = 0; l < count; l++) {
        for (size_t i = 0; i < limbs_of(r); i++) {
            limbs[i] = plain[i * LANES + l];
        }
        ifma_to_digits(work, moduli[l].n, limbs, vectors);
        nat_reduce_once(numbers + l * r->n, work, 0, moduli[l].m, moduli[l].n);
    }
}

static void lanes_mul(const ring *r, mp_digit *z, const mp_digit *x, const mp_digit *y,
                      mp_digit *work)
{
    (void)work;
    r->lanes->mul(z, x, y, r->constant);
}

static void lanes_sqr(const ring *r, mp_digit *z, const mp_digit *x, size_t times, mp_digit *work)
{
    for (; times > 0; times--, x = z) {
        lanes_mul(r, z, x, x, work);
    }
}

static void lanes_select(const ring *r, mp_digit *z, const mp_digit *table, size_t entries,
                         const size_t *index)
{
    (void)entries;
    ifma_lanes_select(z, table, index, limbs_of(r));
}

bool lanes_plan(ring *r, size_t bits)
{
    r->lanes = kernel_current()->id == MP_KERNEL_IFMA ? ifma_lanes_for(bits) : NULL;
    if (r->lanes == NULL) {
        return false;
    }
    const size_t limbs = r->lanes->limbs;
    r->n = digits_for_bits(bits);
    r->element_size = limbs * LANES;
    r->constants_size = r->element_size + LANES;
    r->work_size =
        2 * r->element_size + whole_lines(scaled_length(r) + nat_div_work(scaled_length(r), r->n));
    r->mul_cost = r->sqr_cost = limbs * (LANES_ROW_CYCLES + LANES_PAIR_CYCLES * limbs);
    r->mul = lanes_mul;
    r->sqr = lanes_sqr;
    r->select = lanes_select;
    return true;
}

#endif
