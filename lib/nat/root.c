/* Integer roots by Newton's iteration. The root of a's leading bits is the first guess for more of
 * them, so the precision nearly doubles with each step. The first comes from floating point.
 *
 * Throughout, x is the root of the leading bits so far, or one more. Only the last is checked. */
#include "nat/power.h"

#include "base/scratch.h"
#include "nat/div.h"

/* A double gives this many bits of a root, to within GUESS_ERROR of it. */
#define GUESS_BITS 40
#define GUESS_ERROR 0x1p-42

/* The search for x, the root of `target`, which is a's leading bits. */
typedef struct {
    size_t index, room;
    mp_digit *x, *target, *power, *quotient, *work;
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

static void set_target(root_search *s, const mp_digit *a, size_t n, size_t dropped_bits)
{
    const size_t dropped = dropped_bits / DIGIT_BITS;
    nat_shift_right(s->target, a + dropped, n - dropped, (unsigned)(dropped_bits % DIGIT_BITS));
    s->target_n = nat_trim(s->target, n - dropped);
}

/* 2^y for 0 <= y < 64: 2^floor(y) e^z, with z < ln 2 and so z^18/18! < 2^-62. */
static double power_of_two(double y)
{
    const double ln_2 = 0.6931471805599453;
    const unsigned whole = (unsigned)y;
    const double z = (y - whole) * ln_2;
    double series = 1;
    UNROLL
    for (int i = 17; i > 0; i--) {
        series = 1 + series * (z * (1.0 / i));
    }
    return series * (double)((uint64_t)1 << whole);
}

static void first_guess(root_search *s)
{
    const double root = power_of_two(nat_log2(s->target, s->target_n) / (double)s->index);
    s->xn = nat_from_u64(s->x, (uint64_t)(root * (1 + GUESS_ERROR)));
}

/* x = (x + 1) 2^bits, which is above the next root by at most 2^(bits+1). */
static void scale_guess(root_search *s, size_t bits)
{
    const size_t digits = bits / DIGIT_BITS;
    s->x[s->xn] = nat_add_1(s->x, s->x, s->xn, 1);
    const size_t n = nat_trim(s->x, s->xn + 1);
    s->x[digits + n] = nat_shift_left(s->x + digits, s->x, n, (unsigned)(bits % DIGIT_BITS));
    nat_zero(s->x, digits);
    s->xn = nat_trim(s->x, digits + n + 1);
}

/* With q = floor(target / x^(index-1)) < x, Newton's step is x -= ceil((x - q) / index). From above
 * by d, it lands above the root r by less than index d^2 / 2r, and never below it. */
static void newton_step(root_search *s)
{
    const size_t pn = nat_pow(s->power, s->room, s->x, s->xn, s->index - 1, s->work);
    nat_div(s->quotient, NULL, s->target, s->target_n, s->power, pn, s->work);
    const size_t qn = nat_trim(s->quotient, s->target_n - pn + 1);
    mp_digit index[U64_DIGITS];
    const size_t index_n = nat_from_u64(index, s->index);

    /* ceil(gap / index) = floor((gap - 1) / index) + 1 */
    mp_digit *gap = s->quotient;
    nat_sub(gap, s->x, s->xn, s->quotient, qn);
    nat_sub_1(gap, gap, s->xn, 1);
    const size_t gap_n = max_size(nat_trim(gap, s->xn), index_n);
    nat_div(gap, NULL, gap, gap_n, index, index_n, s->work);
    nat_sub(s->x, s->x, s->xn, gap, gap_n - index_n + 1);
    nat_sub_1(s->x, s->x, s->xn, 1);
    s->xn = nat_trim(s->x, s->xn);
}

/* Finds the root's leading `bits` bits, of `total`. A step lands within 1 if it starts with half of
 * them, and half of the index's and 2 more; an index has at most 31, so that always gains. */
static void find_leading_bits(root_search *s, const mp_digit *a, size_t n, size_t bits,
                              size_t total)
{
    const size_t known = (bits + bit_length(s->index) + 3) / 2;
    if (bits > GUESS_BITS) {
        find_leading_bits(s, a, n, known, total);
    }
    set_target(s, a, n, (total - bits) * s->index);
    if (bits > GUESS_BITS) {
        scale_guess(s, bits - known);
        newton_step(s);
    } else {
        first_guess(s);
    }
}

size_t nat_root(mp_digit *r, const mp_digit *a, size_t n, size_t index, mp_digit *work)
{
    root_search s = {.index = index, .room = power_room(n, index)};
    s.x = r;
    s.target = take(&work, s.room);
    s.power = take(&work, s.room);
    s.quotient = take(&work, s.room);
    s.work = work;
    const size_t total = ceil_div(nat_bits(a, n), index);
    find_leading_bits(&s, a, n, total, total);
    const size_t power_n = nat_pow(s.power, s.room, r, s.xn, index, work);
    nat_sub_1(r, r, s.xn, nat_compare(s.power, power_n, a, n) == MP_GT);
    return nat_trim(r, s.xn);
}
