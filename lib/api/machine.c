/* Conversion to and from machine integers, and comparison. */
#include "api/integer.h"

static uint64_t magnitude_of(int64_t x)
{
    return x < 0 ? 0 - (uint64_t)x : (uint64_t)x;
}

static int set_magnitude(mp_int *a, uint64_t magnitude, bool negative)
{
    mp_digit digits[U64_DIGITS];
    return integer_assign(a, digits, nat_from_u64(digits, magnitude), negative);
}

void mp_zero(mp_int *a)
{
    integer_finish(a, 0, false);
}

void mp_set(mp_int *a, mp_digit b)
{
    a->dp[0] = b;
    integer_finish(a, 1, false);
}

int mp_set_int(mp_int *a, unsigned long b)
{
    return set_magnitude(a, b, false);
}

int mp_set_u64(mp_int *a, uint64_t b)
{
    return set_magnitude(a, b, false);
}

int mp_set_i64(mp_int *a, int64_t b)
{
    return set_magnitude(a, magnitude_of(b), b < 0);
}

int mp_get_u64(const mp_int *a, uint64_t *b)
{
    if (is_negative(a) || length_of(a) > U64_DIGITS) {
        return MP_VAL;
    }
    *b = nat_bit_field(a->dp, length_of(a), 0, 64);
    return MP_OKAY;
}

int mp_get_i64(const mp_int *a, int64_t *b)
{
    /* Less one, a negative number's magnitude has the same range as any other number. */
    const uint64_t value = nat_bit_field(a->dp, length_of(a), 0, 64) - is_negative(a);
    if (length_of(a) > U64_DIGITS || value > INT64_MAX) {
        return MP_VAL;
    }
    *b = is_negative(a) ? -(int64_t)value - 1 : (int64_t)value;
    return MP_OKAY;
}

int mp_cmp_mag(const mp_int *a, const mp_int *b)
{
    return nat_compare(a->dp, length_of(a), b->dp, length_of(b));
}

int mp_cmp(const mp_int *a, const mp_int *b)
{
    if (a->sign != b->sign) {
        return is_negative(a) ? MP_LT : MP_GT;
    }
    return is_negative(a) ? mp_cmp_mag(b, a) : mp_cmp_mag(a, b);
}

int mp_cmp_d(const mp_int *a, mp_digit b)
{
    const mp_int other = integer_view(&b, 1, false);
    return mp_cmp(a, &other);
}

int mp_cmp_int(const mp_int *a, long b)
{
    mp_digit digits[U64_DIGITS];
    const mp_int other = integer_view(digits, nat_from_u64(digits, magnitude_of(b)), b < 0);
    return mp_cmp(a, &other);
}

int mp_cmp_z(const mp_int *a)
{
    return mp_cmp_d(a, 0);
}

int mp_iszero(const mp_int *a)
{
    return a->used == 0;
}

int mp_isodd(const mp_int *a)
{
    return a->used > 0 && a->dp[0] % 2 == 1;
}

int mp_iseven(const mp_int *a)
{
    return !mp_isodd(a);
}
