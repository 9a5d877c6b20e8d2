/* Uniform random numbers from the caller's bytes, or the system's. A draw that does not qualify is
 * thrown away whole, so none is favoured. The bytes are read big-endian, whatever the digit width.
 */
#include "api/integer.h"
#include "base/entropy.h"

/* The draws after which a source is taken to be broken. A sound one gets there with a chance below
 * 2^-256: a draw is below the bound at least half the time, and an odd number of b bits is prime at
 * least twice in b times. */
enum { MAX_DRAWS = 256, MAX_PRIME_DRAWS_PER_BIT = 128 };

typedef enum { ANY_BITS, TOP_BIT_SET, TOP_AND_LOW_BIT_SET } shape;

/* r = `bits` >= 1 random bits, in which those that `form` names are then set. */
static int draw(size_t bits, shape form, mp_random_source *source, void *context, mp_int *r)
{
    const size_t size = ceil_div(bits, 8);
    scratch s;
    unsigned char *bytes = (unsigned char *)scratch_open(&s, ceil_div(size, sizeof(mp_digit)));
    if (bytes == NULL) {
        return MP_MEM;
    }
    int err = source != NULL ? source(context, bytes, size) : entropy_fill(bytes, size);
    if (err == MP_OKAY) {
        const unsigned top = 1U << (bits - 1) % 8;
        bytes[0] = (unsigned char)((bytes[0] & (2 * top - 1)) | (form == ANY_BITS ? 0 : top));
        bytes[size - 1] |= form == TOP_AND_LOW_BIT_SET;
        err = mp_read_unsigned_bin(r, bytes, (int)size);
    }
    scratch_close(&s);
    return err;
}

int mp_random_bits(int bits, mp_random_source *source, void *context, mp_int *r)
{
    if (bits < 0 || bits > MP_MAX_BITS) {
        return MP_VAL;
    }
    return bits == 0 ? mp_set_u64(r, 0) : draw((size_t)bits, ANY_BITS, source, context, r);
}

int mp_random_below(const mp_int *n, mp_random_source *source, void *context, mp_int *r)
{
    mp_int x = {0};
    bool found = false;
    int err = is_positive(n) ? MP_OKAY : MP_VAL;
    for (int i = 0; err == MP_OKAY && !found && i < MAX_DRAWS; i++) {
        err = draw(bits_of(n), ANY_BITS, source, context, &x);
        found = mp_cmp(&x, n) == MP_LT;
    }
    if (err == MP_OKAY) {
        err = found ? mp_copy(&x, r) : MP_VAL;
    }
    mp_clear(&x);
    return err;
}

int mp_random_prime(int bits, mp_random_source *source, void *context, mp_int *r)
{
    if (bits < 2 || bits > MP_MAX_BITS) {
        return MP_VAL;
    }
    const shape form = bits == 2 ? TOP_BIT_SET : TOP_AND_LOW_BIT_SET;
    mp_int x = {0}, before = {0};
    int err = MP_OKAY, prime = 0;
    for (int64_t i = 0; err == MP_OKAY && !prime && i / MAX_PRIME_DRAWS_PER_BIT < bits; i++) {
        mp_exch(&x, &before);
        err = draw((size_t)bits, form, source, context, &x);
        /* A stuck source would have the same number tested for hours. */
        if (err == MP_OKAY && mp_cmp(&x, &before) != MP_EQ) {
            err = mp_is_prime(&x, &prime);
        }
    }
    if (err == MP_OKAY) {
        err = prime ? mp_copy(&x, r) : MP_VAL;
    }
    mp_clear(&x);
    mp_clear(&before);
    return err;
}
