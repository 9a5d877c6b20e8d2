/* Multiplication and squaring: a base case on digits or on vectors, Karatsuba, or the transform. */
#include "nat/mul.h"

#include "base/scratch.h"
#include "kernel/constants.h"
#include "kernel/list.h"
#include "nat/transform.h"

/* A Karatsuba level on n digits keeps 2 ceil(n/2) and recurses on ceil(n/2), which sums to less
 * than 2n + 2 per level; there are fewer than 32 levels. Slicing keeps bn more. After those comes
 * the work of one base case or transform. */
size_t nat_mul_work(size_t an, size_t bn)
{
    const size_t shorter = min_size(an, bn);
    const size_t longer = max_size(an, bn);
    const bool transform =
        shorter >= min_size(LEAST_THRESHOLD(mul_transform), LEAST_THRESHOLD(sqr_transform));
    size_t work = 0;
    if (shorter >= min_size(LEAST_THRESHOLD(mul_vector), LEAST_THRESHOLD(sqr_vector))) {
        work = vector_mul_work(an + bn);
    }
    if (transform) {
        const size_t slice = min_size(longer, TRANSFORM_SLICE_RATIO * shorter);
        work = max_size(work, transform_mul_work(slice + shorter));
    }
    if (transform ||
        shorter >= min_size(LEAST_THRESHOLD(mul_karatsuba), LEAST_THRESHOLD(sqr_karatsuba))) {
        work += 2 * min_size(longer + 1, 2 * shorter) + 2 * 32;
    }
    return work;
}

/* (r, n) = |low - high| for (low, n) and (high, hn), hn <= n; returns whether low < high. */
static bool distance(mp_digit *r, const mp_digit *low, size_t n, const mp_digit *high, size_t hn)
{
    if (nat_trim(low + hn, n - hn) > 0 || nat_compare(low, hn, high, hn) != MP_LT) {
        nat_sub(r, low, n, high, hn);
        return false;
    }
    nat_sub(r, high, hn, low, hn);
    nat_zero(r + hn, n - hn);
    return true;
}

/* With a = a1 B^h + a0 and b = b1 B^h + b0, the middle term a0 b1 + a1 b0 is
 * a0 b0 + a1 b1 - (a0 - a1)(b0 - b1). Needs an >= bn > h = ceil(an/2). */
static void karatsuba(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                      mp_digit *work)
{
    const size_t h = (an + 1) / 2;
    const size_t rn = an + bn;
    const bool square = a == b && an == bn;
    mp_digit *middle = take(&work, 2 * h);

    /* The differences borrow r until the outer products need it. */
    mp_digit *a_gap = r;
    mp_digit *b_gap = square ? a_gap : r + h;
    const bool a_negative = distance(a_gap, a, h, a + h, an - h);
    const bool b_negative = square ? a_negative : distance(b_gap, b, h, b + h, bn - h);
    nat_mul(middle, a_gap, h, b_gap, h, work);
    nat_mul(r, a, h, b, h, work);
    nat_mul(r + 2 * h, a + h, an - h, b + h, bn - h, work);

    /* The carry may pass through -1, but the middle term is not negative. */
    mp_digit carry = a_negative == b_negative ? (mp_digit)-nat_sub(middle, r, 2 * h, middle, 2 * h)
                                              : nat_add(middle, r, 2 * h, middle, 2 * h);
    carry = (mp_digit)(carry + nat_add(middle, middle, 2 * h, r + 2 * h, rn - 2 * h));
    carry = (mp_digit)(carry + nat_add(r + h, r + h, 2 * h, middle, 2 * h));
    carry = nat_add_1(r + 3 * h, r + 3 * h, rn - 3 * h, carry);
    CHECK(carry == 0);
}

/* Cuts a long a into slices. Each product overwrites the top of the one before, which is saved. */
static void mul_by_slices(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
                          size_t slice, mp_digit *work)
{
    mp_digit *saved = take(&work, bn);
    nat_mul(r, a, slice, b, bn, work);
    for (size_t done = slice; done < an; done += slice) {
        const size_t n = min_size(slice, an - done);
        nat_copy(saved, r + done, bn);
        nat_mul(r + done, a + done, n, b, bn, work);
        nat_add(r + done, r + done, n + bn, saved, bn);
    }
}

static void base_case(const kernel *k, mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b,
                      size_t bn, mp_digit *work)
{
    const bool square = a == b && an == bn;
    if (bn >= (square ? k->switch_at->sqr_vector : k->switch_at->mul_vector) &&
        bn <= VECTOR_MUL_MAX_DIGITS && k->vector_mul != NULL) {
        k->vector_mul(r, a, an, b, bn, work);
    } else if (an == bn) {
        nat_mul_short(r, a, b, an);
    } else if (bn == 1) {
        r[an] = k->loops->mul_1(r, a, an, b[0]);
    } else {
        k->loops->mul(r, a, an, b, bn);
    }
}

void nat_mul(mp_digit *r, const mp_digit *a, size_t an, const mp_digit *b, size_t bn,
             mp_digit *work)
{
    const kernel *k = kernel_current();
    const thresholds *from = k->switch_at;
    const bool square = a == b && an == bn;
    if (an < bn) {
        nat_mul(r, b, bn, a, an, work);
    } else if (bn >= (square ? from->sqr_transform : from->mul_transform) &&
               bn <= TRANSFORM_MAX_SHORTER) {
        if (an > TRANSFORM_SLICE_RATIO * bn) {
            mul_by_slices(r, a, an, b, bn, TRANSFORM_SLICE_RATIO * bn, work);
        } else {
            transform_mul(r, a, an, b, bn, work);
        }
    } else if (bn < (square ? from->sqr_karatsuba : from->mul_karatsuba)) {
        base_case(k, r, a, an, b, bn, work);
    } else if (bn > (an + 1) / 2) {
        karatsuba(r, a, an, b, bn, work);
    } else {
        mul_by_slices(r, a, an, b, bn, bn, work);
    }
}

/* The threshold counts the digits of Barrett's modulus, whose products have one more. */
static bool by_columns(size_t n)
{
    return n <= switch_at()->half_product;
}

void nat_mul_low(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n, mp_digit *work)
{
    if (by_columns(n)) {
        loops()->columns(r, a, n, b, n, 0, n);
    } else {
        nat_mul(r, a, n, b, n, work);
    }
}

void nat_mul_high(mp_digit *r, const mp_digit *a, const mp_digit *b, size_t n, mp_digit *work)
{
    /* The columns below n - 2 sum to less than n B^(n-1), which is below B^n while n < B. */
    if (n > 2 && by_columns(n) && n < MP_DIGIT_MAX) {
        loops()->columns(r, a, n, b, n, n - 2, 2 * n);
    } else {
        nat_mul(r, a, n, b, n, work);
    }
}
