/* Text in radix 2 to 64. */
#include "api/integer.h"

#include "nat/power.h"
#include "nat/radix.h"

static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

#define MAX_RADIX 64
#define MAX_CASELESS_RADIX 36

static bool is_radix(int radix)
{
    return radix >= 2 && radix <= MAX_RADIX;
}

/* A character's value, or MAX_RADIX if it has none. */
static int place_value(char c, int radix)
{
    if (c >= '0' && c <= '9') {
        return c - '0';
    }
    if (c >= 'A' && c <= 'Z') {
        return c - 'A' + 10;
    }
    if (c >= 'a' && c <= 'z') {
        return c - 'a' + (radix <= MAX_CASELESS_RADIX ? 10 : 36);
    }
    return c == '+' ? 62 : c == '/' ? 63 : MAX_RADIX;
}

/* a = +-(these characters), which are all places of the radix, with no leading zero. */
static int read_places(mp_int *a, const char *text, size_t count, int radix, bool negative)
{
    const mp_digit base = (mp_digit)radix;
    const double place_bits = nat_log2(&base, 1);
    if (((double)count - 1) * place_bits * (1 - LOG2_ERROR) >= MP_MAX_BITS) {
        return MP_VAL;
    }
    const size_t room = digits_for_bits((size_t)((double)count * place_bits) + 2) + 1;
    scratch s;
    mp_digit *digits = scratch_open(&s, room + ceil_div(count, sizeof(mp_digit)));
    if (digits == NULL) {
        return MP_MEM;
    }
    unsigned char *places = (unsigned char *)(digits + room);
    for (size_t i = 0; i < count; i++) {
        places[i] = (unsigned char)place_value(text[i], radix);
    }
    const size_t n = nat_from_places(digits, places, count, (unsigned)radix);
    const int err = integer_assign(a, digits, n, negative);
    scratch_close(&s);
    return err;
}

int mp_read_radix(mp_int *a, const char *text, int radix)
{
    if (!is_radix(radix)) {
        return MP_VAL;
    }
    const bool negative = *text == '-';
    text += negative;
    const char *end = text;
    while (place_value(*end, radix) < radix) {
        end++;
    }
    if (end == text || end[strspn(end, " \t\n\v\f\r")] != '\0') {
        return MP_VAL;
    }
    text += strspn(text, "0");
    return read_places(a, text, (size_t)(end - text), radix, negative);
}

int mp_toradix(const mp_int *a, char *text, int radix)
{
    if (!is_radix(radix)) {
        return MP_VAL;
    }
    scratch s;
    mp_digit *work = scratch_open(&s, nat_to_places_work(length_of(a), (unsigned)radix));
    if (work == NULL) {
        return MP_MEM;
    }
    if (is_negative(a)) {
        *text++ = '-';
    }
    unsigned char *places = (unsigned char *)text;
    size_t count = 1;
    places[0] = 0;
    if (a->used > 0) {
        count = nat_to_places(places, a->dp, length_of(a), (unsigned)radix, work);
    }
    for (size_t i = 0; i < count; i++) {
        text[i] = alphabet[places[i]];
    }
    text[count] = '\0';
    scratch_close(&s);
    return MP_OKAY;
}

int mp_radix_size(const mp_int *a, int radix)
{
    if (!is_radix(radix)) {
        return MP_VAL;
    }
    mp_digit digit = (mp_digit)radix;
    const mp_int base = integer_view(&digit, 1, false);
    const mp_int magnitude = integer_view(a->dp, length_of(a), false);
    int top_place = 0;
    if (a->used > 0 && mp_ilog(&magnitude, &base, &top_place) != MP_OKAY) {
        /* With no memory to compare a with the nearest power, take the larger answer. */
        top_place = (int)(nat_log2(a->dp, length_of(a)) / nat_log2(&digit, 1) * (1 + LOG2_ERROR));
    }
    return is_negative(a) + top_place + 2;
}
