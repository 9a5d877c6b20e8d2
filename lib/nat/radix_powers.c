#include "nat/radix_powers.h"

#include "base/scratch.h"
#include "nat/mul.h"

void conversion_make_powers(conversion *c, size_t chunks, mp_digit *room, mp_digit *work)
{
    const unsigned top_bit = bit_length(chunks / 2);
    CHECK(top_bit >= 1);
    radix_power power = {&c->chunk, 1, 0, c->chunk_places, {NULL, 0}};
    c->powers[c->levels++] = power;
    for (unsigned bit = top_bit - 1; bit > 0; bit--) {
        size_t n = 2 * power.n;
        mp_digit *digits = set_aside(&room, n + 1);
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
