/* Plain square and multiply on the kernel's unrolled products, with nothing to plan or allocate. */
#include "exp/small.h"

#include "nat/div.h"
#include "nat/secret.h"

void brief_power(mp_digit *x, exponent e, const mp_digit *m, size_t n)
{
    const fixed_loops *fixed = &loops()->fixed[n - 1];
    const mp_digit inverse = (mp_digit)(0 - digit_inverse(m[0]));
    mp_digit base[2 * FIXED_MAX_DIGITS] = {0};
    mp_digit work[3 * FIXED_MAX_DIGITS + 1];
    for (size_t i = 0; i < n; i++) {
        base[n + i] = x[i];
    }
    nat_div_small(NULL, base, base, 2 * n, m, n, work);

    const mp_digit *power = base;
    for (size_t bit = e.bits - 1; bit-- > 0; power = work) {
        fixed->sqr(work, power, 1, m, inverse);
        if (bit > 0 && exponent_field(e, bit, 1) != 0) {
            fixed->mul(work, work, base, m, inverse);
        }
    }
    /* The last factor is a plain x or 1, which takes the product out of Montgomery's form and,
     * being below m, leaves it below 2m. */
    static const mp_digit one[FIXED_MAX_DIGITS] = {1};
    fixed->mul(work, work, e.digits[0] % 2 == 1 ? x : one, m, inverse);
    nat_reduce_once(x, work, 0, m, n);
}
