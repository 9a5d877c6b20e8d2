/* Common divisors, quadratic symbols, primes, and counting. */
#include "builtins/builtins.h"

#include "base/bounds.h"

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
    TRY(call_require(call, n->sign != MP_NEG && mp_isodd(n),
                     "jacobi(a, n) needs an n that is odd and positive"));
    return calc_kronecker(call);
}

Status calc_kronecker(const Call *call)
{
    int symbol = 0;
    TRY(call_finish(call, mp_kronecker(&call->args[0], &call->args[1], &symbol)));
    return call_return(call, symbol);
}

Status calc_prevprime(const Call *call)
{
    TRY(call_require(call, mp_cmp_d(&call->args[0], 2) == MP_GT, "there is no prime below 2"));
    return call_finish(call, mp_prev_prime(&call->args[0], call->result));
}

/* Here and in calc_fib, an index that passes the size check fits an int. */
Status calc_factorial(const Call *call)
{
    const mp_int *n = &call->args[0];
    TRY(call_require(call, n->sign != MP_NEG, "factorial of a negative number"));
    TRY(call_limit(call, factorial_exceeds(n, call->settings->max_bits)));
    return call_finish(call, mp_factorial((int)saturated_count(n), call->result));
}

Status calc_binomial(const Call *call)
{
    const mp_int *n = &call->args[0], *k = &call->args[1];
    /* The magnitude is (k + j)! / (k! j!), or 0 if k or j is negative. */
    mp_int *j = call->result;
    TRY(call_finish(call, n->sign == MP_NEG ? mp_not(n, j) : mp_sub(n, k, j)));
    const bool ordered = mp_cmp(k, j) == MP_LT;
    const mp_int *less = ordered ? k : j, *greater = ordered ? j : k;
    TRY(call_limit(call, less->sign != MP_NEG &&
                             binomial_exceeds(less, greater, call->settings->max_bits)));
    return call_finish(call, mp_binomial(n, k, call->result));
}

Status calc_fib(const Call *call)
{
    const mp_int magnitude = magnitude_of(&call->args[0]);
    const uint64_t index = saturated_count(&magnitude);
    TRY(call_limit(call, fibonacci_exceeds(index, call->settings->max_bits)));
    const int n = call->args[0].sign == MP_NEG ? -(int)index : (int)index;
    return call_finish(call, mp_fibonacci(n, call->result));
}
