/* Powers by square and multiply, and an estimate of the logarithm that sizes them. */
#include "nat/power.h"

#include "base/scratch.h"
#include "nat/mul.h"

size_t nat_pow_work(size_t room)
{
    return room + nat_mul_work(room, room / 2 + 1);
}

size_t nat_pow(mp_digit *r, size_t room, const mp_digit *a, size_t an, size_t e, mp_digit *work)
{
    /* Products go back and forth between two arrays, starting so that the last lands in r. */
    CHECK(e >= 1);
    mp_digit *arrays[2] = {r, take(&work, room)};
    unsigned side = (bit_length(e) + count_ones(e)) % 2;
    size_t n = an;
    const mp_digit *power = a;
    if (e == 1) {
        nat_copy(r, a, an);
    }
    for (unsigned bit = bit_length(e) - 1; bit-- > 0; power = arrays[side]) {
        nat_mul(arrays[!side], power, n, power, n, work);
        side = !side;
        n = nat_trim(arrays[side], 2 * n);
        if (e >> bit & 1) {
            nat_mul(arrays[!side], arrays[side], n, a, an, work);
            side = !side;
            n = nat_trim(arrays[side], n + an);
        }
    }
    CHECK(side == 0 && n < room);
    return n;
}

double nat_log2_fraction(const mp_digit *a, size_t n)
{
    /* a = x 2^(bits-1) with 1 <= x < 2, of which a double holds 53 bits. */
    const size_t bits = nat_bits(a, n);
    CHECK(bits > 0);
    const unsigned kept = (unsigned)min_size(bits, 53);
    const double x = (double)(nat_bit_field(a, n, bits - kept, kept) << (53 - kept)) * 0x1p-52;

    /* ln x = 2 (z + z^3/3 + z^5/5 + ...) for z = (x-1)/(x+1) < 1/3; and 3^-37 < 2^-58. Two terms a
     * turn halve the chain. */
    const double z = (x - 1) / (x + 1);
    const double z2 = z * z;
    double series = 0;
    UNROLL
    for (int odd = 33; odd > 0; odd -= 4) {
        series = series * (z2 * z2) + (1.0 / odd + z2 * (1.0 / (odd + 2)));
    }
    return z * (2 * LOG2_E) * series;
}
