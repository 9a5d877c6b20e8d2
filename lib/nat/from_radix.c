/* From places to digits. radix_powers.h has the method. */
#include "nat/radix.h"

#include "base/scratch.h"
#include "nat/mul.h"
#include "nat/radix_powers.h"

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

/* The value of eight places. Neighbours join in pairs within one word, three times over; two places
 * fit 16 bits, and four 32. */
static inline uint64_t eight_places(const unsigned char *p, uint64_t radix)
{
    uint64_t word = 0;
    UNROLL
    for (unsigned i = 0; i < 8; i++) {
        word |= (uint64_t)p[i] << 8 * i;
    }
    word = (word & 0x00ff00ff00ff00ff) * radix + (word >> 8 & 0x00ff00ff00ff00ff);
    word = (word & 0x0000ffff0000ffff) * (radix * radix) + (word >> 16 & 0x0000ffff0000ffff);
    return (word & 0xffffffff) * (radix * radix * radix * radix) + (word >> 32);
}

static size_t read_chunks(const conversion *c, mp_digit *r, const unsigned char *places,
                          size_t count)
{
    const word_loops *word = loops();
    const uint64_t radix = c->radix;
    const uint64_t fourth = radix * radix * radix * radix;
    size_t n = 0;
    /* The first chunk is the short one, perhaps empty. */
    for (size_t i = 0, end = count % c->chunk_places; end <= count; end += c->chunk_places) {
        uint64_t value = 0;
        for (; (end - i) % 8 != 0; i++) {
            value = value * radix + places[i];
        }
        for (; i < end; i += 8) {
            value = value * (fourth * fourth) + eight_places(places + i, radix);
        }
        const mp_digit carry = n == 0 ? 0 : word->mul_1(r, r, n, c->chunk);
        r[n] = (mp_digit)(carry + nat_add_1(r, r, n, (mp_digit)value));
        n += r[n] != 0;
    }
    return n;
}

static size_t chunks_for(const conversion *c, size_t count)
{
    return count / c->chunk_places + 1;
}

/* r = high * power + low. The low part has between a quarter and half of the places. */
static size_t read_halves(const conversion *c, mp_digit *r, const unsigned char *places,
                          size_t count, mp_digit *work)
{
    if (chunks_for(c, count) < switch_at()->from_radix) {
        return read_chunks(c, r, places, count);
    }
    CHECK(c->levels > 0);
    const radix_power *power = &c->powers[c->levels - 1];
    while (2 * power->places > count + c->chunk_places) {
        power--;
    }
    const size_t high_places = count - power->places;
    const size_t low_n = read_halves(c, r, places + high_places, power->places, work);
    mp_digit *high = take(&work, chunks_for(c, high_places) + 1);
    const size_t high_n = read_halves(c, high, places, high_places, work);
    if (high_n == 0) {
        return low_n;
    }
    const size_t n = high_n + power->n;
    nat_mul(work, high, high_n, power->digits, power->n, work + n);
    nat_zero(r + low_n, power->zeros + n - low_n);
    nat_add(r + power->zeros, r + power->zeros, n, work, n);
    return nat_trim(r, power->zeros + n);
}

size_t nat_from_places_room(size_t count, unsigned radix)
{
    /* A chunk has at least as many places as fit a digit when each is rounded up to whole bits. */
    const unsigned width = bit_length(radix - 1);
    CHECK(width >= 1 && width <= DIGIT_BITS);
    return count / (DIGIT_BITS / width) + 2;
}

/* The high parts on the way down shrink by a quarter or more each time. */
size_t nat_from_places_work(size_t count, unsigned radix)
{
    const size_t n = nat_from_places_room(count, radix);
    if (is_power_of_two(radix) || n < switch_at()->from_radix) {
        return 0;
    }
    return powers_room(n) + 3 * n + 8 * MAX_LEVELS + nat_mul_work(n, n / 2 + 1);
}

size_t nat_from_places(mp_digit *r, const unsigned char *places, size_t count, unsigned radix,
                       mp_digit *work)
{
    if (is_power_of_two(radix)) {
        return pack_bits(r, places, count, trailing_zeros(radix));
    }
    conversion c;
    conversion_start(&c, radix);
    const size_t chunks = chunks_for(&c, count);
    if (chunks >= switch_at()->from_radix) {
        mp_digit *room = take(&work, powers_room(chunks));
        conversion_make_powers(&c, chunks, room, work);
    }
    return read_halves(&c, r, places, count, work);
}
