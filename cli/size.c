#include "size.h"

#include "report.h"

/* log2 of a magnitude, rounded down, with 32 bits after the point. A value has more than n bits
 * exactly when its log2 is at least n. With at most 2^30 bits, three logs add without overflow. */
typedef uint64_t Log;
enum { LOG_POINT = 32 };

/* For leading * 2^(bits - 32), where `leading` has its top bit set. Squaring a mantissa in
 * [1, 2) doubles its log, which moves the next bit before the point. Each step truncates, so
 * the result is a lower bound. */
static Log log_of_leading(uint32_t leading, int bits)
{
    Log log = (Log)bits - 1;
    uint64_t mantissa = leading;
    for (int i = 0; i < LOG_POINT; i++) {
        mantissa = mantissa * mantissa >> 31;
        const uint64_t bit = mantissa >> 32;
        mantissa >>= bit;
        log = log << 1 | bit;
    }
    return log;
}

/* The value is not 0. */
static Log log_of(const mp_int *value)
{
    mp_int magnitude = *value;
    magnitude.sign = MP_ZPOS;
    const int bits = mp_count_bits(value);
    uint32_t leading = 0;
    for (int i = 1; i <= 32; i++) {
        leading = leading << 1 | (uint32_t)mp_test_bit(&magnitude, bits - i);
    }
    return log_of_leading(leading, bits);
}

static Log log_of_radix(int radix)
{
    mp_digit digit = (mp_digit)radix;
    return log_of(&(const mp_int){.used = 1, .alloc = 1, .sign = MP_ZPOS, .dp = &digit});
}

/* Whether start + count * step >= max_bits, without forming the product. */
static bool reaches(Log start, uint64_t count, Log step, int max_bits)
{
    const Log limit = (Log)max_bits << LOG_POINT;
    return start >= limit || (step > 0 && count > (limit - start - 1) / step);
}

bool product_exceeds(const mp_int *a, const mp_int *b, int max_bits)
{
    if (mp_iszero(a) || mp_iszero(b) || mp_count_bits(a) <= max_bits - mp_count_bits(b)) {
        return false;
    }
    return reaches(log_of(a), 1, log_of(b), max_bits);
}

bool power_exceeds(const mp_int *base, uint64_t exponent, int max_bits)
{
    return !mp_iszero(base) && reaches(0, exponent, log_of(base), max_bits);
}

bool scaled_exceeds(const mp_int *factor, int radix, uint64_t exponent, int max_bits)
{
    return !mp_iszero(factor) && reaches(log_of(factor), exponent, log_of_radix(radix), max_bits);
}

bool numeral_exceeds(size_t digits, int radix, int max_bits)
{
    /* A digit has at most 6 bits; the least value of this length is radix^(digits - 1). */
    return digits > (size_t)max_bits / 6 && reaches(0, digits - 1, log_of_radix(radix), max_bits);
}

uint64_t saturated_count(const mp_int *count)
{
    uint64_t value;
    return mp_get_u64(count, &value) == MP_OKAY ? value : UINT64_MAX;
}

Status size_refuse(Place place, int max_bits)
{
    return report_at(place, STATUS_LIMIT,
                     "the value is too large: over the size limit of %d bits (--max-bits)",
                     max_bits);
}

Status size_check(const mp_int *value, Place place, int max_bits)
{
    return mp_count_bits(value) > max_bits ? size_refuse(place, max_bits) : STATUS_OK;
}

Status size_status(int code, Place place, int max_bits)
{
    if (code == MP_MEM) {
        return report_at(place, STATUS_LIMIT, "out of memory");
    }
    return code == MP_OKAY ? STATUS_OK : size_refuse(place, max_bits);
}
