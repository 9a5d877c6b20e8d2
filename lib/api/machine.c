/* Conversion to and from machine integers. */
#include "api/word.h"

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
    return set_magnitude(a, word_magnitude(b), b < 0);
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
