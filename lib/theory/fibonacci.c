/* Fibonacci numbers, by doubling the index. */
#include "api/word.h"

/* The last n for which F(n), the integer nearest to phi^n / sqrt(5), has at most MP_MAX_BITS bits.
 */
#define MAX_FIBONACCI 1546639296

enum { CURRENT, PREVIOUS, SPARE, FIBONACCI_TEMPORARIES };

/* From F(k) and F(k-1) to the pair at 2k + bit, with two squarings:
 *
 *     F(2k-1) = F(k)^2 + F(k-1)^2        F(2k+1) = 4 F(k)^2 - F(k-1)^2 + 2 (-1)^k */
static int double_pair(mp_int *v, bool k_odd, bool bit)
{
    mp_int *f = &v[CURRENT], *before = &v[PREVIOUS], *square = &v[SPARE];
    int err;
    if ((err = mp_sqr(before, square)) != MP_OKAY || (err = mp_sqr(f, f)) != MP_OKAY ||
        (err = mp_add(f, square, before)) != MP_OKAY || (err = mp_mul_2d(f, 2, f)) != MP_OKAY ||
        (err = mp_sub(f, square, f)) != MP_OKAY ||
        (err = mp_add(f, SIGNED_WORD(2, k_odd), f)) != MP_OKAY) {
        return err;
    }
    /* F(2k) is their difference, and replaces the one that is not needed. */
    return mp_sub(f, before, bit ? before : f);
}

/* The last doubling needs no pair, so one product does. With the Lucas number
 * L(k) = F(k) + 2 F(k-1), F(2k) = F(k) L(k) and F(2k+1) = F(k+1) L(k) - (-1)^k. */
static int double_last(mp_int *v, bool k_odd, bool bit)
{
    mp_int *f = &v[CURRENT], *next = &v[SPARE], *lucas = &v[PREVIOUS];
    int err;
    if ((err = mp_add(f, &v[PREVIOUS], next)) != MP_OKAY ||
        (err = mp_add(next, &v[PREVIOUS], lucas)) != MP_OKAY ||
        (err = mp_mul(bit ? next : f, lucas, f)) != MP_OKAY) {
        return err;
    }
    return mp_sub(f, SIGNED_WORD(bit, k_odd), f);
}

int mp_fibonacci(int n, mp_int *c)
{
    const unsigned index = n < 0 ? 0U - (unsigned)n : (unsigned)n;
    if (index > MAX_FIBONACCI) {
        return MP_VAL;
    }
    mp_int v[FIBONACCI_TEMPORARIES];
    int err = mp_init_array(v, FIBONACCI_TEMPORARIES);
    if (err != MP_OKAY) {
        return err;
    }
    mp_set(&v[PREVIOUS], 1); /* F(0) = 0 and F(-1) = 1 */
    for (unsigned i = bit_length(index); err == MP_OKAY && i-- > 0;) {
        const unsigned prefix = index >> i;
        err = (i > 0 ? double_pair : double_last)(v, prefix / 2 % 2 == 1, prefix % 2 == 1);
    }
    if (err == MP_OKAY) {
        /* F(-n) = (-1)^(n+1) F(n) */
        err = integer_assign(c, v[CURRENT].dp, length_of(&v[CURRENT]), n < 0 && index % 2 == 0);
    }
    mp_clear_array(v, FIBONACCI_TEMPORARIES);
    return err;
}
