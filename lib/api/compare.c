/* Order and parity. */
#include "api/word.h"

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
    const mp_int other = integer_view(digits, nat_from_u64(digits, word_magnitude(b)), b < 0);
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
