/* Logic on the two's complement form, and counts of bits and digits. */
#include "builtins.h"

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

Status calc_complement(const Call *call)
{
    return call_finish(call, mp_not(&call->args[0], call->result));
}

Status calc_not(const Call *call)
{
    return call_return(call, mp_iszero(&call->args[0]));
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
    mp_int magnitude = call->args[0];
    magnitude.sign = MP_ZPOS;
    int logarithm = 0;
    const int code = mp_iszero(&magnitude) ? MP_OKAY : mp_ilog(&magnitude, radix, &logarithm);
    return call_answer(call, code, logarithm + 1);
}
