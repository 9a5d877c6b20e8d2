/* Sums, products, quotients, powers, roots and shifts. */
#include "builtins.h"

#include "size.h"

#include <limits.h>

Status calc_add(const Call *call)
{
    return call_finish(call, mp_add(&call->args[0], &call->args[1], call->result));
}

Status calc_sub(const Call *call)
{
    return call_finish(call, mp_sub(&call->args[0], &call->args[1], call->result));
}

Status calc_neg(const Call *call)
{
    return call_finish(call, mp_neg(&call->args[0], call->result));
}

Status calc_abs(const Call *call)
{
    return call_finish(call, mp_abs(&call->args[0], call->result));
}

Status calc_mul(const Call *call)
{
    const mp_int *a = &call->args[0], *b = &call->args[1];
    if (product_exceeds(a, b, call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_mul(a, b, call->result));
}

Status calc_sqr(const Call *call)
{
    const mp_int *a = &call->args[0];
    if (product_exceeds(a, a, call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_sqr(a, call->result));
}

typedef int Division(const mp_int *a, const mp_int *b, mp_int *q, mp_int *r);

static Status divide(const Call *call, Division *division, mp_int *quotient, mp_int *remainder)
{
    if (mp_iszero(&call->args[1])) {
        return call_no_value(call, DIVISION_BY_ZERO);
    }
    return call_finish(call, division(&call->args[0], &call->args[1], quotient, remainder));
}

Status calc_div(const Call *call)
{
    return divide(call, mp_div, call->result, NULL);
}

Status calc_rem(const Call *call)
{
    return divide(call, mp_div, NULL, call->result);
}

Status calc_fdiv(const Call *call)
{
    return divide(call, mp_fdiv, call->result, NULL);
}

Status calc_divmod(const Call *call)
{
    return divide(call, mp_fdiv, &call->result[0], &call->result[1]);
}

Status calc_pow(const Call *call)
{
    const mp_int *base = &call->args[0], *exponent = &call->args[1];
    if (exponent->sign == MP_NEG) {
        return call_no_value(call, NEGATIVE_EXPONENT);
    }
    if (power_exceeds(base, saturated_count(exponent), call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_expt(base, exponent, call->result));
}

Status calc_root(const Call *call)
{
    const mp_int *a = &call->args[0], *index = &call->args[1];
    if (mp_cmp_z(index) != MP_GT) {
        return call_no_value(call, "the index of a root must be positive");
    }
    if (a->sign == MP_NEG && mp_iseven(index)) {
        return call_no_value(call, "even root of a negative number");
    }
    return call_finish(call, mp_root(a, index, call->result));
}

Status calc_sqrt(const Call *call)
{
    if (call->args[0].sign == MP_NEG) {
        return call_no_value(call, "square root of a negative number");
    }
    return call_finish(call, mp_sqrt(&call->args[0], call->result));
}

Status calc_ilog(const Call *call)
{
    const mp_int *a = &call->args[0], *base = &call->args[1];
    if (mp_cmp_z(a) != MP_GT) {
        return call_no_value(call, "logarithm of a number that is not positive");
    }
    if (mp_cmp_int(base, 2) == MP_LT) {
        return call_no_value(call, "the base of a logarithm must be at least 2");
    }
    int logarithm = 0;
    const int code = mp_ilog(a, base, &logarithm);
    return call_answer(call, code, logarithm);
}

/* No value has INT_MAX bits, so every larger count acts as that one does. */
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
    const Status status = shift_count(call, &count);
    if (status != STATUS_OK) {
        return status;
    }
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
    const Status status = shift_count(call, &count);
    if (status != STATUS_OK) {
        return status;
    }
    return call_finish(call, mp_fdiv_2d(&call->args[0], count, call->result));
}
