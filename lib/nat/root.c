/* Integer roots by Newton's iteration. The root of a's leading bits is the first guess for more
 * of them, so the precision nearly doubles from round to round. */
#include "nat/power.h"

#include "base/scratch.h"
#include "nat/div.h"

/* The search for x, the root of `target`, which is a's leading bits. */
typedef struct {
    size_t index, room;
    mp_digit *x, *target, *power, *quotient, *work;
    size_t xn, target_n;
} root_search;

/* A guess is at most 2^ceil(bits/index), so its power has at most bits + index bits. */
static size_t power_room(size_t n, size_t index)
{
    return n + digits_for_bits(index) + U64_DIGITS + 1;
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

/* x = (x + 1) 2^bits - 1, the largest root that starts with the bits found so far. */
static void append_ones(root_search *s, size_t bits)
{
    const size_t digits = bits / DIGIT_BITS;
    const unsigned shift = (unsigned)(bits % DIGIT_BITS);
    s->x[digits + s->xn] = nat_shift_left(s->x + digits, s->x, s->xn, shift);
    s->x[digits] |= (mp_digit)(((mp_digit)1 << shift) - 1);
    memset(s->x, 0xff, digits * sizeof *s->x);
    s->xn = nat_trim(s->x, digits + s->xn + 1);
}

/* Clears the last bit of x if it makes x too large. */
static void settle_last_bit(root_search *s)
{
    const size_t n = nat_pow(s->power, s->room, s->x, s->xn, s->index, s->work);
    if (nat_compare(s->power, n, s->target, s->target_n) == MP_GT) {
        s->x[0] ^= 1;
    }
}

/* With q = floor(target / x^(index-1)), x is too large just when q < x. Then Newton's step,
 * x -= ceil((x - q) / index), lowers it, and never below the root. Returns whether it moved. */
static bool newton_step(root_search *s)
{
    const size_t pn = nat_pow(s->power, s->room, s->x, s->xn, s->index - 1, s->work);
    size_t qn = 0;
    if (pn <= s->target_n) {
        nat_div(s->quotient, NULL, s->target, s->target_n, s->power, pn, s->work);
        qn = nat_trim(s->quotient, s->target_n - pn + 1);
    }
    if (nat_compare(s->quotient, qn, s->x, s->xn) != MP_LT) {
        return false;
    }
    mp_digit index[U64_DIGITS];
    const size_t index_n = nat_from_u64(index, s->index);
    CHECK(index_n <= s->xn);

    /* ceil(gap / index) = floor((gap - 1) / index) + 1 */
    mp_digit *gap = s->quotient;
    nat_sub(gap, s->x, s->xn, s->quotient, qn);
    nat_sub_1(gap, gap, s->xn, 1);
    nat_div(gap, NULL, gap, s->xn, index, index_n, s->work);
    nat_sub(s->x, s->x, s->xn, gap, s->xn - index_n + 1);
    nat_sub_1(s->x, s->x, s->xn, 1);
    s->xn = nat_trim(s->x, s->xn);
    return true;
}

/* Finds the root's leading `bits` bits, of `total`. */
static void find_leading_bits(root_search *s, const mp_digit *a, size_t n, size_t bits,
                              size_t total)
{
    if (bits == 1) {
        s->x[0] = 1;
        s->xn = 1;
        return;
    }
    /* Newton doubles the good bits less those of the index; until that gains, go bit by bit. */
    const size_t known = min_size(bits - 1, (bits + bit_length(s->index)) / 2 + 1);
    find_leading_bits(s, a, n, known, total);
    set_target(s, a, n, (total - bits) * s->index);
    append_ones(s, bits - known);
    if (bits - known == 1) {
        settle_last_bit(s);
    } else {
        while (newton_step(s)) {
        }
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
    return s.xn;
}
