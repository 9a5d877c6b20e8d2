/* Factorials, binomial coefficients and Fibonacci numbers. */
#include "builtins.h"

#include "size.h"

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
    const int code = n->sign == MP_NEG ? mp_not(n, j) : mp_sub(n, k, j);
    if (code != MP_OKAY) {
        return call_finish(call, code);
    }
    const bool ordered = mp_cmp(k, j) == MP_LT;
    const mp_int *less = ordered ? k : j, *greater = ordered ? j : k;
    if (less->sign != MP_NEG && binomial_exceeds(less, greater, call->settings->max_bits)) {
        return call_too_large(call);
    }
    return call_finish(call, mp_binomial(n, k, call->result));
}

Status calc_fib(const Call *call)
{
    mp_int magnitude = call->args[0];
    magnitude.sign = MP_ZPOS;
    const uint64_t index = saturated_count(&magnitude);
    if (fibonacci_exceeds(index, call->settings->max_bits)) {
        return call_too_large(call);
    }
    const int n = call->args[0].sign == MP_NEG ? -(int)index : (int)index;
    return call_finish(call, mp_fibonacci(n, call->result));
}
