/* Common divisors, squares and their symbols, and primes. */
#include "builtins.h"

Status calc_gcd(const Call *call)
{
    int code = mp_copy(&call->args[0], call->result);
    for (size_t i = 1; i < call->count && code == MP_OKAY; i++) {
        code = mp_gcd(call->result, &call->args[i], call->result);
    }
    return call_finish(call, code);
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
