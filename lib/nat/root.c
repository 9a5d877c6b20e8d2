/* Integer roots by Newton's iteration. The root of a's leading bits is the first guess for more of
 * them, so the precision nearly doubles with each step. The first comes from a logarithm.
 *
 * Throughout, x is the root of the leading bits so far, or one more. A long root is found
 * with extra bits, and these nearly always tell which without a check. */
#include "nat/power.h"

#include "base/scratch.h"
#include "nat/div.h"
#include "nat/logarithm.h"
#include "nat/mul.h"

/* A logarithm gives a root's leading 63 bits, short by less than GUESS_ERROR. Raised by that, they
 * are above the root by less than 1 in GUESS_BITS bits. */
#define GUESS_BITS 47
#define GUESS_ERROR 1024

/* From this many bits, the last step adds over twice the extra bits, and so needs none of a's that
 * do not exist. */
#define EXTRA_FROM_BITS 128
#define EXTRA_BITS 8

typedef struct {
    const mp_digit *a;
    size_t n, index;
    size_t total; /* the bits of a's root */
    size_t room;
    mp_digit *x, *target, *power, *excess, *work;
    size_t xn, target_n;
} root_search;

/* A guess is hardly above 2^ceil(bits/index), so its power has at most bits + index + 2 bits. */
static size_t power_room(size_t n, size_t index)
{
    return n + digits_for_bits(index) + U64_DIGITS + 2;
}

size_t nat_root_work(size_t n, size_t index)
{
    const size_t room = power_room(n, index);
    return 3 * room + max_size(nat_pow_work(room), nat_div_work(room, room));
}

static void set_target(root_search *s, size_t dropped_bits)
{
    const size_t n = s->n - dropped_bits / DIGIT_BITS;
    nat_shift_right(s->target, s->a + (s->n - n), n, (unsigned)(dropped_bits % DIGIT_BITS));
    s->target_n = nat_trim(s->target, n);
}

/* The root is 2^(total-1) times a power of two between 1 and 2. Keeping the whole part out of the
 * logarithm keeps its error small, however long a is. */
static void first_guess(root_search *s, size_t bits)
{
    const logarithm log_a = nat_log2(s->a, s->n);
    const uint64_t left_over = log_a.whole - (s->total - 1) * s->index;
    /* (left_over + the fraction) / index, in two halves of 32 bits */
    const uint64_t upper = left_over << 32 | log_a.fraction >> 32;
    const uint64_t lower = upper % s->index << 32 | (uint32_t)log_a.fraction;
    const uint64_t root = two_to_fraction(upper / s->index << 32 | lower / s->index);
    s->xn = nat_from_u64(s->x, (root + GUESS_ERROR) >> (63 - bits));
}

/* (x, n) times 2^bits, in place; returns the trimmed length. */
static size_t shift_up(mp_digit *x, size_t n, size_t bits)
{
    const size_t digits = bits / DIGIT_BITS;
    x[digits + n] = nat_shift_left(x + digits, x, n, (unsigned)(bits % DIGIT_BITS));
    nat_zero(x, digits);
    return nat_trim(x, digits + n + 1);
}

/* Adds `bits` bits to x. With y = x + 1 and k the index, the guess y 2^bits is above the root r by
 * d <= 2^(bits+1). Newton's step lowers it by
 *
 *     ceil((y^k 2^bits - target) / (k y^(k-1))),
 *
 * where the target has lost the (k-1) bits low bits that the fraction cancels. That lands above r
 * by less than k d^2 / 2r, and never below it. */
static void newton_step(root_search *s, size_t bits)
{
    s->x[s->xn] = nat_add_1(s->x, s->x, s->xn, 1);
    const size_t yn = nat_trim(s->x, s->xn + 1);
    size_t pn = nat_pow(s->power, s->room, s->x, yn, s->index - 1, s->work);
    nat_mul(s->excess, s->power, pn, s->x, yn, s->work);
    size_t en = shift_up(s->excess, nat_trim(s->excess, pn + yn), bits);
    nat_sub(s->excess, s->excess, en, s->target, s->target_n);
    nat_sub_1(s->excess, s->excess, en, 1); /* ceil(e/d) = floor((e - 1)/d) + 1 */
    en = nat_trim(s->excess, en);

    mp_digit index[U64_DIGITS];
    const size_t index_n = nat_from_u64(index, s->index);
    mp_digit *slope = s->target;
    nat_mul(slope, s->power, pn, index, index_n, s->work);
    pn = nat_trim(slope, pn + index_n);
    s->xn = shift_up(s->x, yn, bits);
    if (en >= pn) {
        nat_div(s->excess, NULL, s->excess, en, slope, pn, s->work);
        nat_sub(s->x, s->x, s->xn, s->excess, nat_trim(s->excess, en - pn + 1));
    }
    nat_sub_1(s->x, s->x, s->xn, 1);
    s->xn = nat_trim(s->x, s->xn);
}

/* Finds the root's leading `bits` bits. A step lands within 1 if it starts with half of them, and
 * half of the index's and 2 more; an index has at most 31, so that always gains. */
static void find_leading_bits(root_search *s, size_t bits)
{
    if (bits <= GUESS_BITS) {
        first_guess(s, bits);
        return;
    }
    const size_t known = (bits + bit_length(s->index) + 3) / 2;
    find_leading_bits(s, known);
    set_target(s, (s->total - known) * s->index - (bits - known));
    newton_step(s, bits - known);
}

size_t nat_root(mp_digit *r, const mp_digit *a, size_t n, size_t index, mp_digit *work)
{
    root_search s = {a, n, index, ceil_div(nat_bits(a, n), index), power_room(n, index), .x = r};
    s.target = take(&work, s.room);
    s.power = take(&work, s.room);
    s.excess = take(&work, s.room);
    s.work = work;
    const size_t extra = s.total >= EXTRA_FROM_BITS ? EXTRA_BITS : 0;
    find_leading_bits(&s, s.total + extra);

    /* One too many in the extra bits can only reach the root's own if it leaves them all 0. */
    const bool certain = nat_trailing_zeros(r) < extra;
    const size_t dropped = extra / DIGIT_BITS;
    nat_shift_right(r, r + dropped, s.xn - dropped, (unsigned)(extra % DIGIT_BITS));
    const size_t rn = nat_trim(r, s.xn - dropped);
    if (!certain) {
        const size_t power_n = nat_pow(s.power, s.room, r, rn, index, work);
        nat_sub_1(r, r, rn, nat_compare(s.power, power_n, a, n) == MP_GT);
    }
    return nat_trim(r, rn);
}
