/* Logic on the two's complement form, shifts, counts of bits and digits, and digits from a file. */
#include "builtins/builtins.h"

#include "base/values.h"
#include "io/numeral.h"

Status calc_and(const Call *call)
{
    return call_finish(call, mp_and(&call->args[0], &call->args[1], call->result));
}

Status calc_or(const Call *call)
{
    return call_finish(call, mp_or(&call->args[0], &call->args[1], call->result));
}

Status calc_xor(const Call *call)
{
    return call_finish(call, mp_xor(&call->args[0], &call->args[1], call->result));
}

/* Reads the count of a shift, capped at INT_MAX. No value has that many bits, so the cap changes no
 * result. */
static Status shift_count(const Call *call, int *count)
{
    const uint64_t wide = saturated_count(&call->args[1]);
    *count = wide < INT_MAX ? (int)wide : INT_MAX;
    return call->args[1].sign == MP_NEG ? call_no_value(call, "negative shift count") : STATUS_OK;
}

Status calc_shift_left(const Call *call)
{
    const mp_int *a = &call->args[0];
    int count;
    TRY(shift_count(call, &count));
    if (mp_iszero(a)) {
        return call_return(call, 0);
    }
    if (count > call->settings->max_bits - mp_count_bits(a)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_mul_2d(a, count, call->result));
}

Status calc_shift_right(const Call *call)
{
    int count;
    TRY(shift_count(call, &count));
    return call_finish(call, mp_fdiv_2d(&call->args[0], count, call->result));
}

Status calc_bits(const Call *call)
{
    return call_return(call, mp_count_bits(&call->args[0]));
}

Status calc_popcount(const Call *call)
{
    if (call->args[0].sign == MP_NEG) {
        return call_no_value(call, "a negative number has ones without end: use popcount(abs(a))");
    }
    return call_return(call, mp_popcount(&call->args[0]));
}

/* Zero has one digit, as it is written. */
Status calc_digits(const Call *call)
{
    mp_digit ten = 10;
    const mp_int decimal = {.used = 1, .alloc = 1, .sign = MP_ZPOS, .dp = &ten};
    const mp_int *radix = call->count > 1 ? &call->args[1] : &decimal;
    if (mp_cmp_d(radix, 2) == MP_LT) {
        return call_no_value(call, "the radix must be at least 2");
    }
    const mp_int magnitude = magnitude_of(&call->args[0]);
    int logarithm = 0;
    TRY(call_finish(call,
                    mp_iszero(&magnitude) ? MP_OKAY : mp_ilog(&magnitude, radix, &logarithm)));
    return call_return(call, logarithm + 1);
}

Status calc_read(const Call *call)
{
    const uint64_t radix = call->args[0].sign == MP_NEG ? 0 : saturated_count(&call->args[0]);
    if (radix < MIN_RADIX || radix > MAX_RADIX) {
        return report_syntax(call->place, "a radix must be from %d to %d", MIN_RADIX, MAX_RADIX);
    }
    return read_number_file(call->path, (int)radix, call->settings->max_bits, call->place,
                            call->result);
}
