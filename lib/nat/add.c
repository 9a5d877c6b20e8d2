/* Addition and subtraction. */
#include "nat/nat.h"

#include "kernel/kernel.h"

mp_digit nat_add_1(mp_digit *r, const mp_digit *a, size_t n, mp_digit x)
{
    size_t i = 0;
    for (; i < n && x != 0; i++) {
        r[i] = (mp_digit)(a[i] + x);
        x = r[i] < x;
    }
    if (r != a && i < n) {
        nat_copy(r + i, a + i, n - i);
    }
    return x;
}

mp_digit nat_sub_1(mp_digit *r, const mp_digit *a, size_t n, mp_digit x)
{
    size_t i = 0;
    for (; i < n && x != 0; i++) {
        const mp_digit borrow = a[i] < x;
        r[i] = (mp_digit)(a[i] - x);
        x = borrow;
    }
    if (r != a && i < n) {
        nat_copy(r + i, a + i, n - i);
    }
    return x;
}

mp_digit nat_add(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn)
{
    CHECK(an >= bn);
    const mp_digit carry = bn == 0 ? 0 : loops()->add(r, a, b, bn);
    return an == bn ? carry : nat_add_1(r + bn, a + bn, an - bn, carry);
}

mp_digit nat_sub(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn)
{
    CHECK(an >= bn);
    const mp_digit borrow = bn == 0 ? 0 : loops()->sub(r, a, b, bn);
    return an == bn ? borrow : nat_sub_1(r + bn, a + bn, an - bn, borrow);
}

void nat_negate(mp_digit *r, const mp_digit *a, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        r[i] = (mp_digit)~a[i];
    }
    nat_add_1(r, r, n, 1);
}
