/* Common divisors, squares and their symbols, primes, and counting. */
#include "builtins/builtins.h"

#include "base/bounds.h"
#include "base/values.h"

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
    TRY(call_finish(call, mp_kronecker(&call->args[0], &call->args[1], &symbol)));
    return call_return(call, symbol);
}

/* Answers with 1 or 0, by one of the library's tests. */
static Status ask(const Call *call, int (*question)(const mp_int *a, int *answer))
{
    int answer = 0;
    TRY(call_finish(call, question(&call->args[0], &answer)));
    return call_return(call, answer);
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

/* Here and in calc_fib, an index that passes the size check fits an int. */
Status calc_factorial(const Call *call)
{
    const mp_int *n = &call->args[0];
    if (n->sign == MP_NEG) {
        return call_no_value(call, "factorial of a negative number");
    }
    if (factorial_exceeds(n, call->settings->max_bits)) {
        return call_too_large(call);
    }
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
    if (less->sign != MP_NEG && binomial_exceeds(less, greater, call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_binomial(n, k, call->result));
}

Status calc_fib(const Call *call)
{
    const mp_int magnitude = magnitude_of(&call->args[0]);
    const uint64_t index = saturated_count(&magnitude);
    if (fibonacci_exceeds(index, call->settings->max_bits)) {
        return call_too_large(call);
    }
    const int n = call->args[0].sign == MP_NEG ? -(int)index : (int)index;
    return call_finish(call, mp_fibonacci(n, call->result));
}
