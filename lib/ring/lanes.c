/* Montgomery's form on the kernel's lanes. The constants are the lanes' moduli. */
#include "ring/lanes.h"

#include "nat/div.h"
#include "nat/secret.h"

static const vector_lanes *lanes_of(const ring *r)
{
    return r->kernel->ring->lanes;
}

/* The digits of a number times R. */
static size_t scaled_length(const ring *r)
{
    return r->n + r->lanes->radix_bits / DIGIT_BITS + 1;
}

void lanes_prepare(ring *r, const lane_modulus *moduli, size_t count, mp_digit *constants,
                   mp_digit *work)
{
    nat_zero(constants, r->constants_size);
    for (size_t l = 0; l < count; l++) {
        lanes_of(r)->put_modulus(r->lanes, constants, l, moduli[l].m, moduli[l].n, work);
    }
    r->constant = constants;
}

void lanes_enter(const ring *r, const lane_modulus *moduli, size_t count, mp_digit *x,
                 const mp_digit *numbers, mp_digit *work)
{
    const size_t shift = r->lanes->radix_bits;
    const size_t length = scaled_length(r);
    mp_digit *scaled = take(&work, length);
    nat_zero(x, r->element_size);
    for (size_t l = 0; l < count; l++) {
        nat_zero(scaled, shift / DIGIT_BITS);
        scaled[length - 1] = nat_shift_left(scaled + shift / DIGIT_BITS, numbers + l * r->n, r->n,
                                            shift % DIGIT_BITS);
        nat_mod(scaled, scaled, length, moduli[l].m, moduli[l].n, work);
        lanes_of(r)->put(r->lanes, x, l, scaled, moduli[l].n, work);
    }
}

/* The product with 1 is at most m. */
void lanes_leave(const ring *r, const lane_modulus *moduli, size_t count, mp_digit *numbers,
                 const mp_digit *x, mp_digit *work)
{
    mp_digit *plain = take(&work, r->element_size);
    lanes_of(r)->put_ones(r->lanes, plain);
    r->mul(r, plain, x, plain, work);
    mp_digit *number = take(&work, whole_lines(r->n));
    for (size_t l = 0; l < count; l++) {
        lanes_of(r)->get(r->lanes, number, moduli[l].n, plain, l, work);
        nat_reduce_once(numbers + l * r->n, number, 0, moduli[l].m, moduli[l].n);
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
    lanes_of(r)->select(r->lanes, z, table, index);
}

bool lanes_plan(ring *r, size_t bits)
{
    r->kernel = kernel_current();
    r->lanes = lane_count() > 1 ? lanes_of(r)->products_for(bits) : NULL;
    if (r->lanes == NULL) {
        return false;
    }
    r->n = digits_for_bits(bits);
    r->element_size = r->lanes->size;
    r->constants_size = r->lanes->moduli_size;
    r->work_size = r->element_size + r->lanes->work_size +
                   whole_lines(scaled_length(r) + nat_div_work(scaled_length(r), r->n));
    r->mul_cost = r->sqr_cost = r->lanes->mul_cost;
    r->mul = lanes_mul;
    r->sqr = lanes_sqr;
    r->select = lanes_select;
    return true;
}
