/* Least common multiples. Whether one fits depends on gcds, which are the work itself, and take
 * minutes near the size limit. So large arguments are judged beforehand by their product, less the
 * factors that a quick look finds them to share. */
#include "builtins.h"

#include "report.h"
#include "size.h"

#include <stdlib.h>

enum {
    /* Up to this many bits in all, the work takes a second or two and the limit is exact. */
    MAX_UNJUDGED_BITS = 1 << 23,
    /* A step of Euclid's algorithm with so short a quotient takes linear time. */
    QUICK_STEPS = 10,
    QUICK_QUOTIENT_BITS = 256
};

/* Two remainders that take turns, and the parts of a step. */
enum { REMAINDERS = 2, QUOTIENT = REMAINDERS, MULTIPLE, SCRATCH_COUNT };

static int by_magnitude(const void *a, const void *b)
{
    return mp_cmp_mag(a, b);
}

/* rest = a - q b, where the short quotient q comes from the leading bits alone. It is exact if b
 * divides a. This needs far less memory than a division. `rest` may be a. */
static int take_away_multiple(const mp_int *a, const mp_int *b, mp_int *scratch, mp_int *rest)
{
    const int spare = mp_count_bits(b) - 2 * QUICK_QUOTIENT_BITS, shift = spare > 0 ? spare : 0;
    mp_int *quotient = &scratch[QUOTIENT], *multiple = &scratch[MULTIPLE];
    int code;
    if ((code = mp_div_2d(a, shift, quotient, NULL)) != MP_OKAY ||
        (code = mp_div_2d(b, shift, multiple, NULL)) != MP_OKAY ||
        (code = mp_div(quotient, multiple, quotient, NULL)) != MP_OKAY ||
        (code = mp_mul(b, quotient, multiple)) != MP_OKAY) {
        return code;
    }
    return mp_sub(a, multiple, rest);
}

/* Sets *bits to at most log2 gcd(a, b), for |a| >= |b| > 0: that of the gcd itself if a few steps
 * reach it, and else that of its power of two. */
static int shared_bits(const mp_int *a, const mp_int *b, mp_int *scratch, int *bits)
{
    const int a_twos = mp_trailing_zeros(a), b_twos = mp_trailing_zeros(b);
    *bits = a_twos < b_twos ? a_twos : b_twos;
    for (int i = 0; i < QUICK_STEPS && mp_count_bits(a) - mp_count_bits(b) <= QUICK_QUOTIENT_BITS;
         i++) {
        mp_int *rest = &scratch[i % REMAINDERS];
        const int code = take_away_multiple(a, b, scratch, rest);
        if (code != MP_OKAY || mp_iszero(rest)) {
            *bits = mp_count_bits(b) - 1;
            return code;
        }
        a = b;
        b = rest;
    }
    return MP_OKAY;
}

/* Sets *total to about the bits of the product of the numbers, each divided by what it shares with
 * the next smaller. Their lcm divides that product. */
static int unshared_bits(const mp_int *numbers, size_t count, uint64_t *total)
{
    mp_int scratch[SCRATCH_COUNT];
    mp_int *sorted = calloc(count, sizeof *sorted); /* the copies share the numbers' digits */
    int code = sorted != NULL ? mp_init_array(scratch, SCRATCH_COUNT) : MP_MEM;
    if (code == MP_OKAY) {
        for (size_t i = 0; i < count; i++) {
            sorted[i] = numbers[i];
        }
        qsort(sorted, count, sizeof *sorted, by_magnitude);
        *total = (uint64_t)mp_count_bits(&sorted[0]);
        for (size_t i = 1; i < count && code == MP_OKAY; i++) {
            int shared;
            code = shared_bits(&sorted[i], &sorted[i - 1], scratch, &shared);
            *total += (uint64_t)(mp_count_bits(&sorted[i]) - 1 - shared);
        }
        mp_clear_array(scratch, SCRATCH_COUNT);
    }
    free(sorted);
    return code;
}

Status check_common_multiple(const Call *call, const mp_int *numbers, size_t count)
{
    const int max_bits = call->settings->max_bits;
    const uint64_t most = max_bits > MAX_UNJUDGED_BITS ? (uint64_t)max_bits : MAX_UNJUDGED_BITS;
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += (uint64_t)mp_count_bits(&numbers[i]);
    }
    const Status status =
        total > most ? call_finish(call, unshared_bits(numbers, count, &total)) : STATUS_OK;
    if (status != STATUS_OK || total <= most) {
        return status;
    }
    return report_at(call->place, STATUS_LIMIT,
                     "the numbers are too large: their product is over the size limit of %d bits "
                     "(--max-bits)",
                     max_bits);
}

/* result *= a / gcd(result, a), in steps so that the product can be refused beforehand. */
static Status include_in_lcm(const Call *call, mp_int *a, mp_int *result)
{
    mp_int gcd;
    int code = mp_init(&gcd);
    if (code == MP_OKAY) {
        if ((code = mp_gcd(result, a, &gcd)) == MP_OKAY) {
            code = mp_div(a, &gcd, a, NULL);
        }
        mp_clear(&gcd);
    }
    if (code != MP_OKAY) {
        return call_finish(call, code);
    }
    if (product_exceeds(result, a, call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_mul(result, a, result));
}

/* By halves, so that the operands of each gcd are of like size. The recursion is log2(count) deep,
 * and each partial result divides the whole. */
static Status lcm_of(const Call *call, const mp_int *numbers, size_t count, mp_int *result)
{
    if (count == 1) {
        return call_finish(call, mp_abs(numbers, result));
    }
    mp_int upper;
    if (mp_init(&upper) != MP_OKAY) {
        return report_no_memory();
    }
    const size_t half = count / 2;
    Status status;
    if ((status = lcm_of(call, numbers, half, result)) == STATUS_OK &&
        (status = lcm_of(call, numbers + half, count - half, &upper)) == STATUS_OK) {
        status = include_in_lcm(call, &upper, result);
    }
    mp_clear(&upper);
    return status;
}

Status calc_lcm(const Call *call)
{
    for (size_t i = 0; i < call->count; i++) {
        if (mp_iszero(&call->args[i])) {
            return call_return(call, 0);
        }
    }
    const Status status = check_common_multiple(call, call->args, call->count);
    return status == STATUS_OK ? lcm_of(call, call->args, call->count, call->result) : status;
}
