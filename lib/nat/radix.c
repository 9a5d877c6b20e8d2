/* A radix that is a power of two only regroups bits. Any other goes a digit's worth of places at a
 * time: by Horner's rule in, by repeated division out. */
#include "nat/radix.h"

#include "kernel/kernel.h"
#include "nat/div.h"

/* The largest power of the radix that fits a digit. */
typedef struct {
    mp_digit power;
    size_t places;
} chunk_size;

static chunk_size chunk_for(unsigned radix)
{
    chunk_size chunk = {(mp_digit)radix, 1};
    while (wide_high(digit_mul(chunk.power, (mp_digit)radix)) == 0) {
        chunk.power = digit_mul_low(chunk.power, (mp_digit)radix);
        chunk.places++;
    }
    return chunk;
}

static bool is_power_of_two(unsigned radix)
{
    return (radix & (radix - 1)) == 0;
}

static size_t pack_bits(mp_digit *r, const unsigned char *places, size_t count, unsigned width)
{
    size_t n = 0;
    wide pending = 0;
    unsigned pending_bits = 0;
    while (count-- > 0) {
        pending |= (wide)((wide)places[count] << pending_bits);
        pending_bits += width;
        if (pending_bits >= DIGIT_BITS) {
            r[n++] = wide_low(pending);
            pending = wide_high(pending);
            pending_bits -= DIGIT_BITS;
        }
    }
    r[n++] = wide_low(pending);
    return nat_trim(r, n);
}

size_t nat_from_places(mp_digit *r, const unsigned char *places, size_t count, unsigned radix)
{
    if (is_power_of_two(radix)) {
        return pack_bits(r, places, count, trailing_zeros(radix));
    }
    const chunk_size chunk = chunk_for(radix);
    size_t n = 0;
    /* The first chunk is the short one, perhaps empty. */
    for (size_t i = 0, end = count % chunk.places; end <= count; end += chunk.places) {
        mp_digit value = 0;
        for (; i < end; i++) {
            value = (mp_digit)(value * radix + places[i]);
        }
        const mp_digit carry = n == 0 ? 0 : loops()->mul_1(r, r, n, chunk.power);
        r[n] = (mp_digit)(carry + nat_add_1(r, r, n, value));
        n += r[n] != 0;
    }
    return n;
}

static size_t unpack_bits(unsigned char *places, const mp_digit *a, size_t n, unsigned width)
{
    const size_t count = ceil_div(nat_bits(a, n), width);
    for (size_t i = 0; i < count; i++) {
        places[count - 1 - i] = (unsigned char)nat_bit_field(a, n, i * width, width);
    }
    return count;
}

static void reverse(unsigned char *places, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        const unsigned char front = places[i];
        places[i] = places[count - 1 - i];
        places[count - 1 - i] = front;
    }
}

size_t nat_to_places_work(size_t n, unsigned radix)
{
    return is_power_of_two(radix) ? 0 : n;
}

size_t nat_to_places(unsigned char *places, const mp_digit *a, size_t n, unsigned radix,
                     mp_digit *work)
{
    if (is_power_of_two(radix)) {
        return unpack_bits(places, a, n, trailing_zeros(radix));
    }
    const chunk_size chunk = chunk_for(radix);
    size_t count = 0;
    for (; n > 0; a = work) {
        mp_digit value = nat_div_1(work, a, n, chunk.power);
        n = nat_trim(work, n);
        /* Only the last chunk drops its leading zeros. */
        for (size_t i = 0; i < chunk.places && (n > 0 || value != 0); i++) {
            places[count++] = (unsigned char)(value % radix);
            value = (mp_digit)(value / radix);
        }
    }
    reverse(places, count);
    return count;
}
