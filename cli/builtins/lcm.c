/* Least common multiples. Whether one fits the size limit depends on gcds, which take minutes near
 * that limit. So large arguments are judged first by an estimate: their product, less the shared
 * factors that are quick to find. If the estimate is too large, other shared factors may still
 * leave a short result, so the lcm is tried for as long as its gcds are cheap. */
#include "builtins/builtins.h"

#include "base/bounds.h"

#include <stdlib.h>

enum {
    /* Up to this many bits in all, the work takes a second or two and the limit is exact. */
    MAX_QUICK_BITS = 1 << 23,
    /* A try ends when a partial result passes this size, since two of them make that much work. */
    MAX_TRIED_BITS = MAX_QUICK_BITS / 2,
    /* This many leading bits of two numbers reveal their ratio, if its terms have half as many. */
    LEADING_BITS = 4096,
    /* Euclid's algorithm gets these steps, and one more for each LEADING_BITS of the numbers. */
    LEAST_STEPS = 10
};

/* The state of Euclid's algorithm on a and b: the last two remainders, each |u a - v b|, with their
 * u and v, and two temporaries. */
enum { REST, OLD_REST, U, OLD_U, V, OLD_V, QUOTIENT, PRODUCT, SCRATCH_COUNT };

static int by_magnitude(const void *a, const void *b)
{
    return mp_cmp_mag(a, b);
}

static int euclid_step(mp_int *scratch)
{
    TRY(mp_div(&scratch[OLD_REST], &scratch[REST], &scratch[QUOTIENT], &scratch[OLD_REST]));
    mp_exch(&scratch[REST], &scratch[OLD_REST]);
    for (int i = U; i <= V; i += V - U) {
        mp_int *term = &scratch[i], *old = term + 1;
        TRY(mp_mul(term, &scratch[QUOTIENT], &scratch[PRODUCT]));
        TRY(mp_add(old, &scratch[PRODUCT], old));
        mp_exch(term, old);
    }
    return MP_OKAY;
}

/* Runs Euclid's algorithm on the leading bits of a and b. Sets *found if a / b is V / U as far as
 * those bits can tell. */
static int guess_ratio(const mp_int *a, const mp_int *b, mp_int *scratch, bool *found)
{
    const int length = mp_count_bits(b), shift = length > LEADING_BITS ? length - LEADING_BITS : 0;
    *found = false;
    mp_zero(&scratch[U]);
    mp_zero(&scratch[OLD_V]);
    TRY(mp_set_i64(&scratch[V], 1));
    TRY(mp_set_i64(&scratch[OLD_U], 1));
    TRY(mp_div_2d(a, shift, &scratch[OLD_REST], NULL));
    TRY(mp_div_2d(b, shift, &scratch[REST], NULL));
    for (int i = LEAST_STEPS + length / LEADING_BITS; i > 0 && !*found; i--) {
        TRY(euclid_step(scratch));
        *found =
            shift > 0 ? mp_cmp(&scratch[REST], &scratch[V]) == MP_LT : mp_iszero(&scratch[REST]);
    }
    return MP_OKAY;
}

/* Sets *bits to a lower bound on log2 gcd(a, b), for a >= b > 0. The bound is close if a / b is a
 * ratio of short numbers; otherwise it counts only the shared power of two. */
static int shared_bits(const mp_int *a, const mp_int *b, mp_int *scratch, int *bits)
{
    const int a_twos = mp_trailing_zeros(a), b_twos = mp_trailing_zeros(b);
    *bits = a_twos < b_twos ? a_twos : b_twos;
    bool found = false;
    if (mp_count_bits(a) - mp_count_bits(b) <= LEADING_BITS / 2) {
        TRY(guess_ratio(a, b, scratch, &found));
    }
    if (!found) {
        return MP_OKAY;
    }
    TRY(mp_mul(a, &scratch[U], &scratch[QUOTIENT]));
    TRY(mp_mul(b, &scratch[V], &scratch[PRODUCT]));
    /* If a u = b v, the gcd is b / u; and u - 1 has log2 u bits, rounded up. */
    if (mp_cmp(&scratch[QUOTIENT], &scratch[PRODUCT]) == MP_EQ) {
        TRY(mp_sub_d(&scratch[U], 1, &scratch[U]));
        const int shared = mp_count_bits(b) - 1 - mp_count_bits(&scratch[U]);
        *bits = shared > *bits ? shared : *bits;
    }
    return MP_OKAY;
}

/* Sets *total to about the bits of the product of the numbers, each divided by what it shares with
 * the next smaller. Their lcm divides that product. */
static int unshared_bits(const mp_int *numbers, size_t count, uint64_t *total)
{
    Values scratch SCOPED(values_free);
    Buffer memory SCOPED(buffer_free) = {0};
    mp_int *sorted = buffer_array(&memory, count, sizeof *sorted);
    if (!values_init(&scratch, SCRATCH_COUNT) || sorted == NULL) {
        return MP_MEM;
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = magnitude_of(&numbers[i]);
    }
    qsort(sorted, count, sizeof *sorted, by_magnitude);
    *total = (uint64_t)mp_count_bits(&sorted[0]);
    for (size_t i = 1; i < count; i++) {
        int shared;
        TRY(shared_bits(&sorted[i], &sorted[i - 1], scratch.at, &shared));
        *total += (uint64_t)(mp_count_bits(&sorted[i]) - 1 - shared);
    }
    return MP_OKAY;
}

/* Finds the lcm by halves, so that the operands of each gcd are of like size. Each partial result
 * divides the whole, so the first that would be over max_bits ends the work with MP_VAL. */
static int lcm_of(const mp_int *numbers, size_t count, int max_bits, mp_int *result)
{
    if (count == 1) {
        return mp_count_bits(numbers) > max_bits ? MP_VAL : mp_abs(numbers, result);
    }
    mp_int upper SCOPED(mp_clear) = {0}, gcd SCOPED(mp_clear) = {0};
    TRY(mp_init(&upper));
    TRY(mp_init(&gcd));
    const size_t half = count / 2;
    TRY(lcm_of(numbers, half, max_bits, result));
    TRY(lcm_of(numbers + half, count - half, max_bits, &upper));
    TRY(mp_gcd(result, &upper, &gcd));
    TRY(mp_div(&upper, &gcd, &upper, NULL));
    mp_clear(&gcd); /* it may be large, and the product needs the memory */
    return product_exceeds(result, &upper, max_bits) ? MP_VAL : mp_mul(result, &upper, result);
}

Status check_common_multiple(const Call *call, const mp_int *numbers, size_t count, bool *found)
{
    const int max_bits = call->settings->max_bits;
    const uint64_t most = max_bits > MAX_QUICK_BITS ? (uint64_t)max_bits : MAX_QUICK_BITS;
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += (uint64_t)mp_count_bits(&numbers[i]);
    }
    TRY(call_finish(call, total > most ? unshared_bits(numbers, count, &total) : MP_OKAY));
    *found = total > most;
    if (!*found) {
        return STATUS_OK;
    }
    const bool is_exact = max_bits <= MAX_TRIED_BITS;
    const int code = lcm_of(numbers, count, is_exact ? max_bits : MAX_TRIED_BITS, call->result);
    if (code != MP_VAL || is_exact) {
        return call_finish(call, code);
    }
    return report_at(call->place, STATUS_LIMIT,
                     "the numbers are too large: their product is over the size limit of %d bits "
                     "(--max-bits)",
                     max_bits);
}

Status calc_lcm(const Call *call)
{
    for (size_t i = 0; i < call->count; i++) {
        if (mp_iszero(&call->args[i])) {
            return call_return(call, 0);
        }
    }
    bool found;
    TRY(check_common_multiple(call, call->args, call->count, &found));
    const int max_bits = call->settings->max_bits;
    return found ? STATUS_OK
                 : call_finish(call, lcm_of(call->args, call->count, max_bits, call->result));
}
