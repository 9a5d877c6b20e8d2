#include "nat/secret.h"

#include "kernel/kernel.h"

void nat_reduce_once(mp_digit *r, const mp_digit *a, mp_digit carry, const mp_digit *m, size_t n)
{
    const mp_digit keep = digit_mask(loops()->sub(r, a, m, n) > carry);
    for (size_t i = 0; i < n; i++) {
        r[i] ^= (r[i] ^ a[i]) & keep;
    }
}

void nat_select(mp_digit *r, const mp_digit *table, size_t entries, size_t index, size_t n)
{
    nat_zero(r, n);
    for (size_t i = 0; i < entries; i++, table += n) {
        const mp_digit wanted = digit_mask(i == index);
        for (size_t j = 0; j < n; j++) {
            r[j] |= table[j] & wanted;
        }
    }
}

size_t nat_fold_work(size_t n)
{
    return 2 * n;
}

/* Montgomery's reduction divides what is folded so far by B^n, and adds the next n digits. That is
 * below B^n + m; and after the last digits, when zeros come in, at most m. */
void nat_fold(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *m, size_t n,
              mp_digit *work)
{
    const mp_digit inverse = (mp_digit)(0 - digit_inverse(m[0]));
    nat_extend(r, n, a, min_size(an, n));
    for (size_t done = 0; done < an; done += n) {
        const size_t next = min_size(done + n, an);
        nat_copy(work, r, n);
        nat_extend(work + n, n, a + next, min_size(an - next, n));
        loops()->submul_1(r, m, n, loops()->redc(r, work, m, n, inverse));
    }
}

size_t nat_trim_secret(const mp_digit *a, size_t n)
{
    size_t length = 0;
    mp_digit seen = 0;
    while (n-- > 0) {
        seen |= a[n];
        length += digit_mask(seen != 0) & 1U;
    }
    return length;
}
