/* Products eight rows at a time (Ozturk, Guilford, Gopal and Feghali, "New instructions supporting
 * large integer arithmetic on Intel architecture processors", 2012). Eight digits of the sum slide
 * along in registers, so memory is touched once for every eight products. Rows that are left over
 * go one by one. */
#include "kernel/adx/adx.h"

#if CPU_X86_64

#include "kernel/adx/column.h"
#include "kernel/adx/rows.h"

#include "kernel/fixed.h"

#include <string.h>

#define WIDTH 8

typedef struct {
    mp_digit w0, w1, w2, w3, w4, w5, w6, w7;
} digit_window;

/* The high half of x * block[at/8] opens window digit `to`, and takes in digit `from` above it
 * through adox. The low half goes to the digit `below` through adcx. */
#define PLACE(at, below, to, from)                                                                 \
    "mulx " at "(%[block]), %[low], %[" to "]; adcx %[low], %[" below "];"                         \
    "adox %[" from "], %[" to "]\n"

/* Adds x * (block, 8) + digit to the window, and slides its lowest digit out. The sum is at most
 * (B^8 - 1) + (B - 1)(B^8 - 1) + (B - 1) = B^9 - 1, so nothing carries past the window. */
ALWAYS_INLINE mp_digit slide(digit_window *w, const mp_digit *block, mp_digit x, mp_digit digit)
{
    mp_digit low;
    /* clang-format off */
    __asm__("xor %k[low], %k[low]; adox %[w0], %[out]\n"
            PLACE("0", "out", "w0", "w1") PLACE("8", "w0", "w1", "w2")
            PLACE("16", "w1", "w2", "w3") PLACE("24", "w2", "w3", "w4")
            PLACE("32", "w3", "w4", "w5") PLACE("40", "w4", "w5", "w6")
            PLACE("48", "w5", "w6", "w7")
            "mulx 56(%[block]), %[low], %[w7]; adcx %[low], %[w6]\n"
            "mov $0, %k[low]; adox %[low], %[w7]; adcx %[low], %[w7]"
            : [w0] "+&r"(w->w0), [w1] "+&r"(w->w1), [w2] "+&r"(w->w2), [w3] "+&r"(w->w3),
              [w4] "+&r"(w->w4), [w5] "+&r"(w->w5), [w6] "+&r"(w->w6), [w7] "+&r"(w->w7),
              [out] "+&r"(digit), [low] "=&r"(low)
            : [block] "r"(block), "d"(x)
            : "cc", "memory");
    /* clang-format on */
    return digit;
}

/* (t, n) += (a, n) * (block, 8) + the window; what lies above those n digits goes to (top, 8). */
ALWAYS_INLINE void add_rows(digit_window w, mp_digit *t, const mp_digit *a, size_t n,
                            const mp_digit *block, mp_digit *top)
{
    for (const mp_digit *end = a + n; a < end; a++, t++) {
        *t = slide(&w, block, *a, *t);
    }
    top[0] = w.w0, top[1] = w.w1, top[2] = w.w2, top[3] = w.w3;
    top[4] = w.w4, top[5] = w.w5, top[6] = w.w6, top[7] = w.w7;
}

/* (t, n + 8) = (t, n) + (a, n) * (block, 8) */
static NEVER_INLINE void addmul_8(mp_digit *t, const mp_digit *a, size_t n, const mp_digit *block)
{
    add_rows((digit_window){0}, t, a, n, block, t + n);
}

void adx_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn)
{
    size_t i = bn % WIDTH == 0 ? 0 : 1;
    if (i == 0) {
        memset(r, 0, an * sizeof *r);
    } else {
        r[an] = row_mul(r, a, an, b[0]);
    }
    for (; i < bn % WIDTH; i++) {
        r[an + i] = row_addmul(r + i, a, an, b[i]);
    }
    for (; i < bn; i += WIDTH) {
        addmul_8(r + i, a, an, b + i);
    }
}

/* (r, 2n) = 2r + (a, n)^2 + carry, for a constant n; returns the carry out, at most 2. */
ALWAYS_INLINE mp_digit double_and_add_square(mp_digit *r, const mp_digit *a, mp_digit carry,
                                             size_t n)
{
    column sum = column_of(0, carry);
    UNROLL
    for (size_t k = 0; k < 2 * n; k++) {
        /* r[k] opens the column's sum of pairs, and is doubled with them. */
        column_merge(&sum, square_column(column_of(0, r[k]), a, k, n));
        r[k] = column_next(&sum);
    }
    return column_low(&sum);
}

/* a is cut into pieces: blocks of eight digits, then single ones. The square is twice the products
 * of each piece with all below it, plus the pieces' own squares. */
void adx_sqr(mp_digit *r, const mp_digit *a, size_t n)
{
    const size_t blocks_end = n - n % WIDTH;
    memset(r, 0, 2 * n * sizeof *r);
    for (size_t i = WIDTH; i < blocks_end; i += WIDTH) {
        addmul_8(r + i, a, i, a + i);
    }
    for (size_t i = max_size(blocks_end, 1); i < n; i++) {
        r[2 * i] = row_addmul(r + i, a, i, a[i]);
    }
    mp_digit carry = 0;
    for (size_t i = 0; i < blocks_end; i += WIDTH) {
        carry = double_and_add_square(r + 2 * i, a + i, carry, WIDTH);
    }
    for (size_t i = blocks_end; i < n; i++) {
        carry = double_and_add_square(r + 2 * i, a + i, carry, 1);
    }
    CHECK(carry == 0);
}

/* Clears (t, 8) by adding q*m to (t, n), and leaves there the eight digits that belong above. */
static NEVER_INLINE void reduce_8(mp_digit *t, const mp_digit *m, size_t n, mp_digit inverse)
{
    mp_digit q[WIDTH];
    digit_window w = {t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7]};
    for (size_t i = 0; i < WIDTH; i++) {
        q[i] = w.w0 * inverse;
        slide(&w, m, q[i], 0);
    }
    add_rows(w, t + WIDTH, m + WIDTH, n - WIDTH, q, t);
}

/* What a row carries out belongs n digits above the digit that it cleared, where no q depends on
 * it. So it waits in that digit's place, and one addition at the end brings them all in. */
mp_digit adx_redc(mp_digit *r, mp_digit *t, const mp_digit *m, size_t n, mp_digit inverse)
{
    size_t i = 0;
    for (; i + WIDTH <= n; i += WIDTH) {
        reduce_8(t + i, m, n, inverse);
    }
    for (; i < n; i++) {
        t[i] = row_addmul(t + i, m, n, t[i] * inverse);
    }
    return row_add(r, t + n, t, n);
}

#endif
