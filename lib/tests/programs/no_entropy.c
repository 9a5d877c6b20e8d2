/* Stands in for a system whose generator refuses. Succeeds if the library reports that. */
#include "tmath.h"

int getentropy(void *buffer, size_t length);

int getentropy(void *buffer, size_t length)
{
    (void)buffer;
    (void)length;
    return -1;
}

int main(void)
{
    mp_int r;
    const int right =
        mp_init(&r) == MP_OKAY && mp_random_prime(64, NULL, NULL, &r) == MP_ERR && mp_iszero(&r);
    mp_clear(&r);
    return !right;
}
