/* From digits to places. radix_powers.h has the method. */
#include "nat/radix.h"

#include "base/scratch.h"
#include "kernel/constants.h"
#include "nat/mul.h"
#include "nat/radix_powers.h"
#include "nat/reciprocal.h"

static size_t unpack_bits(char *places, const mp_digit *a, size_t n, unsigned width,
                          const char *alphabet)
{
    const size_t count = ceil_div(nat_bits(a, n), width);
    for (size_t i = 0; i < count; i++) {
        places[count - 1 - i] = alphabet[nat_bit_field(a, n, i * width, width)];
    }
    return count;
}

/* Writes (a, n) in `width` places, or if that is 0 in as few as it needs.
 * Returns the end. `work` is 3n + 1 digits. */
static char *write_chunks(const conversion *c, char *out, size_t width, const mp_digit *a, size_t n,
                          mp_digit *work)
{
    /* Dividing a*B leaves each chunk as a binary fraction of the chunk's power. Rounded up, it is
     * less than one unit of its last place too large; so multiplying by the radix gives the places,
     * first to last. */
    mp_digit *fractions = work + n;
    const scaled_divisor d = scaled_divisor_of(c->chunk);
    size_t count = 0;
    for (; n > 0; a = work, n -= work[n - 1] == 0) {
        mp_digit remainder = 0;
        for (size_t i = n; i-- > 0;) {
            work[i] = divide_next(&remainder, a[i], d);
        }
        fractions[count++] = (mp_digit)(divide_next(&remainder, 0, d) + 1);
    }
    if (width > 0) {
        memset(out, c->alphabet[0], width - count * c->chunk_places);
        out += width - count * c->chunk_places;
    }
    const mp_digit radix = (mp_digit)c->radix;
    const size_t chunk_places = c->chunk_places;
    const char *alphabet = c->alphabet;
    for (bool leading = width == 0; count-- > 0; leading = false) {
        mp_digit fraction = fractions[count];
        size_t left = chunk_places;
        for (; leading && wide_high(digit_mul(fraction, radix)) == 0; left--) {
            fraction = digit_mul_low(fraction, radix);
        }
        for (; left > 0; left--) {
            const wide scaled = digit_mul(fraction, radix);
            *out++ = alphabet[wide_high(scaled)];
            fraction = wide_low(scaled);
        }
    }
    return out;
}

/* The same, by the quotient and the remainder for a power of about half a's length. Destroys a. */
static char *write_halves(const conversion *c, char *out, size_t width, mp_digit *a, size_t n,
                          mp_digit *work)
{
    n = nat_trim(a, n);
    if (n < switch_at()->to_radix) {
        return write_chunks(c, out, width, a, n, work);
    }
    CHECK(c->levels > 0);
    const radix_power *power = &c->powers[c->levels - 1];
    while (2 * (power->zeros + power->n) > n + 2) {
        power--;
    }
    const size_t low_n = power->zeros + power->n;
    mp_digit *high = work;
    const size_t high_n = n - low_n + 1;
    mp_digit *upper = a + power->zeros;
    const size_t upper_n = n - power->zeros;
    if (power->inverse.digits == NULL) {
        nat_div(high, upper, upper, upper_n, power->digits, power->n, work + high_n);
    } else {
        nat_div_again(high, upper, upper, upper_n, power->digits, power->n, power->inverse,
                      work + high_n);
    }
    out = write_halves(c, out, width == 0 ? 0 : width - power->places, high, high_n, work + high_n);
    return write_halves(c, out, power->places, a, low_n, work);
}

static size_t shared_reciprocal_from(void)
{
    return max_size(switch_at()->div_newton / SHARED_RECIPROCAL_RATIO, 2);
}

/* The longest power divides only the whole number, and is left to nat_div. */
static void make_reciprocals(conversion *c, mp_digit *room, mp_digit *work)
{
    for (radix_power *power = c->powers; power < c->powers + c->levels - 1; power++) {
        if (power->n >= shared_reciprocal_from()) {
            const size_t qn = power->zeros + power->n + 2;
            power->inverse = nat_reciprocal(&room, qn, power->digits, power->n, work);
        }
    }
}

static size_t reciprocals_room(size_t n)
{
    return n / 4 + 1 >= shared_reciprocal_from() ? n / 2 + 2 * MAX_LEVELS : 0;
}

/* A chunk is more than half a digit. The quotients on the way down shrink geometrically. */
size_t nat_to_places_work(size_t n, unsigned radix)
{
    if (is_power_of_two(radix)) {
        return 0;
    }
    const size_t leaf = 3 * min_size(n, switch_at()->to_radix) + 1;
    if (n < switch_at()->to_radix) {
        return n + leaf;
    }
    const size_t sharing = reciprocals_room(n) > 0 ? nat_reciprocal_work(n, n / 4 + 1) : 0;
    const size_t dividing = max_size(nat_div_work(n, n / 2 + 1), sharing);
    return n + powers_room(n) + reciprocals_room(n) + 4 * n + 8 * MAX_LEVELS +
           max_size(leaf, max_size(dividing, nat_mul_work(n / 4 + 1, n / 4 + 1)));
}

size_t nat_to_places(char *places, const mp_digit *a, size_t n, unsigned radix,
                     const char *alphabet, mp_digit *work)
{
    if (is_power_of_two(radix)) {
        return unpack_bits(places, a, n, trailing_zeros(radix), alphabet);
    }
    conversion c;
    conversion_start(&c, radix);
    c.alphabet = alphabet;
    mp_digit *copy = take(&work, n);
    nat_copy(copy, a, n);
    if (n >= switch_at()->to_radix) {
        mp_digit *room = take(&work, powers_room(n));
        conversion_make_powers(&c, n, room, work);
        room = take(&work, reciprocals_room(n));
        make_reciprocals(&c, room, work);
    }
    return (size_t)(write_halves(&c, places, 0, copy, n, work) - places);
}
