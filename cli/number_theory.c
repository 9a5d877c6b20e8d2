/* Common divisors and multiples, squares and their symbols, and primes. */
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

Status calc_xgcd(const Call *call)
{
    mp_int *result = call->result;
    return call_finish(call,
                       mp_xgcd(&call->args[0], &call->args[1], &result[0], &result[1], &result[2]));
}

Status calc_jacobi(const Call *call)
{
    const mp_int *n = &call->args[1];
    if (n->sign == MP_NEG || mp_iseven(n)) {
        return call_no_value(call, "jacobi(a, n) needs an n that is odd and positive");
    }
    return calc_kronecker(call);
}

Status calc_kronecker(const Call *call)
{
    int symbol = 0;
    const int code = mp_kronecker(&call->args[0], &call->args[1], &symbol);
    return call_answer(call, code, symbol);
}

static Status ask(const Call *call, int (*question)(const mp_int *a, int *answer))
{
    int answer = 0;
    const int code = question(&call->args[0], &answer);
    return call_answer(call, code, answer);
}

Status calc_issquare(const Call *call)
{
    return ask(call, mp_is_square);
}

Status calc_isprime(const Call *call)
{
    return ask(call, mp_is_prime);
}

Status calc_nextprime(const Call *call)
{
    return call_finish(call, mp_next_prime(&call->args[0], call->result));
}

Status calc_prevprime(const Call *call)
{
    if (mp_cmp_d(&call->args[0], 2) != MP_GT) {
        return call_no_value(call, "there is no prime below 2");
    }
    return call_finish(call, mp_prev_prime(&call->args[0], call->result));
}
