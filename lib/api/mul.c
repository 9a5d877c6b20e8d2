/* Products. */
#include "api/integer.h"

#include "nat/mul.h"

/* a's leading 32 bits, with the top one set. */
static uint64_t leading_bits(const mp_int *a)
{
    const unsigned kept = (unsigned)min_size(bits_of(a), 32);
    return nat_bit_field(a->dp, length_of(a), bits_of(a) - kept, kept) << (32 - kept);
}

/* Whether a*b is certain to pass the size limit. A product is as long as its operands together, or
 * a bit shorter. Their leading bits tell which, unless the product is within 2^-30 of a power of
 * two; only such a product is computed before it is refused. */
static bool surely_too_large(const mp_int *a, const mp_int *b)
{
    const bool full_length = leading_bits(a) * leading_bits(b) >> 63;
    return bits_of(a) + bits_of(b) - !full_length > MP_MAX_BITS;
}

static NEVER_INLINE int multiply(const mp_int *a, const mp_int *b, mp_int *c)
{
    if (a->used == 0 || b->used == 0) {
        mp_zero(c);
        return MP_OKAY;
    }
    const size_t an = length_of(a);
    const size_t bn = length_of(b);
    const size_t n = an + bn;
    const bool negative = a->sign != b->sign;
    if (n > MAX_DIGITS && surely_too_large(a, b)) {
        return MP_VAL;
    }

    /* The product goes straight into c unless c is an operand, or must survive a refusal. */
    const bool direct = c != a && c != b && n <= MAX_DIGITS;
    scratch s;
    mp_digit *work = scratch_open(&s, (direct ? 0 : n) + nat_mul_work(an, bn));
    if (work == NULL) {
        return MP_MEM;
    }
    int err = MP_OKAY;
    if (!direct) {
        nat_mul(work, a->dp, an, b->dp, bn, work + n);
        err = integer_assign(c, work, n, negative);
    } else if ((err = integer_reserve(c, n)) == MP_OKAY) {
        nat_mul(c->dp, a->dp, an, b->dp, bn, work);
        integer_finish(c, n, negative);
    }
    scratch_close(&s);
    return err;
}

/* c = a*b. Small products take a few nanoseconds, so they bypass the general case's checks. */
ALWAYS_INLINE int multiply_quickly(const mp_int *a, const mp_int *b, mp_int *c)
{
    const size_t n = length_of(a);
    if (n == 0 || b->used != a->used || c->alloc / 2 < a->used || c == a || c == b ||
        2 * n > MAX_DIGITS || !nat_mul_is_short(n, a == b)) {
        return multiply(a, b, c);
    }
    c->sign = a->sign ^ b->sign;
    nat_mul_short(c->dp, a->dp, b->dp, n);
    c->used = (int)(2 * n) - (c->dp[2 * n - 1] == 0);
    return MP_OKAY;
}

int mp_mul(const mp_int *a, const mp_int *b, mp_int *c)
{
    return multiply_quickly(a, b, c);
}

int mp_sqr(const mp_int *a, mp_int *b)
{
    return multiply_quickly(a, a, b);
}

int mp_mul_d(const mp_int *a, mp_digit b, mp_int *c)
{
    const mp_int other = integer_view(&b, 1, false);
    return mp_mul(a, &other, c);
}
