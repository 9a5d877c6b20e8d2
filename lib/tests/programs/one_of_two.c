/* Compiled twice, with and without -DTOMMATH, this is a program that uses both libraries through
 * the same names. */
#include <stdbool.h>
#include <stdio.h>

#ifdef TOMMATH
#include <tommath.h>
#define IS_RIGHT tommath_is_right
#else
#include "tmath.h"
#define IS_RIGHT tmath_is_right
#endif

bool tmath_is_right(void);
bool tommath_is_right(void);

/* Fermat's little theorem, for the prime 2^521 - 1. */
static bool power_is_right(mp_int *base, mp_int *prime, mp_int *power)
{
    return mp_read_radix(base, "123456789012345678901234567890", 10) == MP_OKAY &&
           mp_2expt(prime, 521) == MP_OKAY && mp_sub_d(prime, 1, prime) == MP_OKAY &&
           mp_exptmod(base, prime, prime, power) == MP_OKAY && mp_count_bits(power) == 97 &&
           mp_cmp(power, base) == MP_EQ;
}

/* If every call went to the other library the power would be right too, but not the digits. */
static bool digits_are_right(mp_int *n)
{
    return mp_2expt(n, MP_DIGIT_BIT) == MP_OKAY && n->used == 2 && n->dp[0] == 0 && n->dp[1] == 1;
}

bool IS_RIGHT(void)
{
    mp_int a, b, c;
    if (mp_init(&a) != MP_OKAY || mp_init(&b) != MP_OKAY || mp_init(&c) != MP_OKAY) {
        return false;
    }
    bool right = power_is_right(&a, &b, &c) && digits_are_right(&a);
    mp_clear(&a);
    mp_clear(&b);
    mp_clear(&c);
    return right;
}

#ifndef TOMMATH
int main(void)
{
    printf("tmath: %s\n", tmath_is_right() ? "right" : "wrong");
    printf("libtommath: %s\n", tommath_is_right() ? "right" : "wrong");
    return 0;
}
#endif
