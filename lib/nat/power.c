/* Powers by square and multiply. */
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
