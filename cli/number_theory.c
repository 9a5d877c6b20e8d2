/* Common divisors and multiples, and the Jacobi symbol. */
#include "builtins.h"

#include "report.h"
#include "size.h"

Status calc_gcd(const Call *call)
{
    int code = mp_copy(&call->args[0], call->result);
    for (size_t i = 1; i < call->count && code == MP_OKAY; i++) {
        code = mp_gcd(call->result, &call->args[i], call->result);
    }
    return call_finish(call, code);
}

/* result *= a / gcd(result, a), in steps so that the product can be refused beforehand. */
static Status include_in_lcm(const Call *call, const mp_int *a, mp_int *factor)
{
    int code = mp_gcd(call->result, a, factor);
    if (code == MP_OKAY) {
        code = mp_div(a, factor, factor, NULL);
    }
    if (code != MP_OKAY) {
        return call_finish(call, code);
    }
    if (product_exceeds(call->result, factor, call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_mul(call->result, factor, call->result));
}

Status calc_lcm(const Call *call)
{
    for (size_t i = 0; i < call->count; i++) {
        if (mp_iszero(&call->args[i])) {
            return call_return(call, 0);
        }
    }
    mp_int factor;
    if (mp_init(&factor) != MP_OKAY) {
        return report_no_memory();
    }
    Status status = call_finish(call, mp_copy(&call->args[0], call->result));
    for (size_t i = 1; i < call->count && status == STATUS_OK; i++) {
        status = include_in_lcm(call, &call->args[i], &factor);
    }
    mp_clear(&factor);
    return status == STATUS_OK ? call_finish(call, mp_abs(call->result, call->result)) : status;
}

Status calc_jacobi(const Call *call)
{
    const mp_int *n = &call->args[1];
    if (n->sign == MP_NEG || mp_iseven(n)) {
        return call_no_value(call, "jacobi(a, n) needs an n that is odd and positive");
    }
    int symbol;
    const int code = mp_jacobi(&call->args[0], n, &symbol);
    return code == MP_OKAY ? call_return(call, symbol) : call_finish(call, code);
}
