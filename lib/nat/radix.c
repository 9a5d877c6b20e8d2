/* A radix that is a power of two only regroups bits. Any other goes a chunk, a digit's worth of
 * places, at a time: by Horner's rule in, by repeated division out. Long numbers are first cut in
 * halves at powers of the radix (Brent and Zimmermann, "Modern Computer Arithmetic", 1.7). */
#include "nat/radix.h"

#include "base/scratch.h"
#include "kernel/kernel.h"
#include "nat/div.h"
#include "nat/mul.h"
#include "nat/reciprocal.h"

#define MAX_LEVELS 32

/* radix^places is (digits, n) followed by `zeros` zero digits, which need no arithmetic. */
typedef struct {
    const mp_digit *digits;
    size_t n, zeros, places;
    long_reciprocal inverse; /* for writing; a short power has none */
} radix_power;

typedef struct {
    unsigned radix;
    const char *alphabet; /* for writing */
    mp_digit chunk;       /* the largest power of the radix that fits a digit */
    size_t chunk_places;
    radix_power powers[MAX_LEVELS]; /* each about the square of the one before */
    size_t levels;
} conversion;

static bool is_power_of_two(unsigned radix)
{
    return (radix & (radix - 1)) == 0;
}

static void start(conversion *c, unsigned radix)
{
    mp_digit chunk = (mp_digit)radix;
    size_t places = 1;
    for (const mp_digit most = (mp_digit)(MP_DIGIT_MAX / radix); chunk <= most; places++) {
        chunk = digit_mul_low(chunk, (mp_digit)radix);
    }
    c->radix = radix;
    c->chunk = chunk;
    c->chunk_places = places;
    c->levels = 0;
}

/* The powers take `chunks` digits, and a few for each level. */
static size_t powers_room(size_t chunks)
{
    return chunks + 2 * MAX_LEVELS;
}

/* Makes the powers for 1, ..., chunks/4, chunks/2 chunks. */
static void make_powers(conversion *c, size_t chunks, mp_digit *room, mp_digit *work)
{
    const unsigned top_bit = bit_length(chunks / 2);
    CHECK(top_bit >= 1);
    radix_power power = {&c->chunk, 1, 0, c->chunk_places, {NULL, 0}};
    c->powers[c->levels++] = power;
    for (unsigned bit = top_bit - 1; bit > 0; bit--) {
        size_t n = 2 * power.n;
        mp_digit *digits = take(&room, n + 1);
        nat_mul(digits, power.digits, power.n, power.digits, power.n, work);
        digits[n] = chunks >> bit & 1 ? loops()->mul_1(digits, digits, n, c->chunk) : 0;
        const size_t zeros = nat_trailing_zeros(digits) / DIGIT_BITS;
        power = (radix_power){digits + zeros,
                              nat_trim(digits, n + 1) - zeros,
                              2 * power.zeros + zeros,
                              (chunks >> bit) * c->chunk_places,
                              {NULL, 0}};
        c->powers[c->levels++] = power;
    }
}

/* ---- From places ---- */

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
    start(&c, radix);
    const size_t chunks = chunks_for(&c, count);
    if (chunks >= switch_at()->from_radix) {
        mp_digit *room = take(&work, powers_room(chunks));
        make_powers(&c, chunks, room, work);
    }
    return read_halves(&c, r, places, count, work);
}

/* ---- To places ---- */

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

/* A power divides many pieces, so its reciprocal pays sooner than in one division. */
static size_t shared_reciprocal_from(void)
{
    return max_size(switch_at()->div_newton / 4, 2);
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
    start(&c, radix);
    c.alphabet = alphabet;
    mp_digit *copy = take(&work, n);
    nat_copy(copy, a, n);
    if (n >= switch_at()->to_radix) {
        mp_digit *room = take(&work, powers_room(n));
        make_powers(&c, n, room, work);
        room = take(&work, reciprocals_room(n));
        make_reciprocals(&c, room, work);
    }
    return (size_t)(write_halves(&c, places, 0, copy, n, work) - places);
}
