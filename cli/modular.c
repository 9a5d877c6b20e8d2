/* Arithmetic modulo m, which is always the last argument. */
#include "builtins.h"

#include "output.h"
#include "report.h"
#include "size.h"

#include <stdio.h>
#include <stdlib.h>

/* A gcd may be a factor of a key, so it is shown whole up to the size of the largest keys. */
enum { MAX_SHOWN_GCD_BITS = 16384 };

static const mp_int *modulus_of(const Call *call)
{
    return &call->args[call->count - 1];
}

static Status check_modulus(const Call *call)
{
    const int sign = mp_cmp_z(modulus_of(call));
    if (sign == MP_GT) {
        return STATUS_OK;
    }
    return report_at(call->place, STATUS_NO_VALUE, "the modulus must be positive, but it is %s",
                     sign == MP_EQ ? "zero" : "negative");
}

static Status report_no_inverse(const Call *call, const char *subject, const mp_int *gcd)
{
    if (mp_count_bits(gcd) > MAX_SHOWN_GCD_BITS) {
        return report_at(call->place, STATUS_NO_VALUE,
                         "no inverse%s: the gcd with the modulus has %d bits", subject,
                         mp_count_bits(gcd));
    }
    Text text = {0};
    Status status = output_format(&text, gcd, call->settings->output_radix);
    if (status == STATUS_OK) {
        status = report_at(call->place, STATUS_NO_VALUE,
                           "no inverse%s: the gcd with the modulus is %s", subject, text.bytes);
    }
    text_free(&text);
    return status;
}

/* call_finish for a library call that inverts the first argument. */
static Status finish_inversion(const Call *call, int code)
{
    if (code != MP_VAL) {
        return call_finish(call, code);
    }
    mp_int *gcd = call->result;
    const Status status = call_finish(call, mp_gcd(&call->args[0], modulus_of(call), gcd));
    return status == STATUS_OK ? report_no_inverse(call, "", gcd) : status;
}

typedef int UnaryModular(const mp_int *a, const mp_int *m, mp_int *r);
typedef int BinaryModular(const mp_int *a, const mp_int *b, const mp_int *m, mp_int *r);

static Status unary(const Call *call, UnaryModular *function)
{
    const Status status = check_modulus(call);
    if (status != STATUS_OK) {
        return status;
    }
    return call_finish(call, function(&call->args[0], modulus_of(call), call->result));
}

static Status binary(const Call *call, BinaryModular *function)
{
    const Status status = check_modulus(call);
    if (status != STATUS_OK) {
        return status;
    }
    return call_finish(call,
                       function(&call->args[0], &call->args[1], modulus_of(call), call->result));
}

Status calc_mod(const Call *call)
{
    return unary(call, mp_mod);
}

Status calc_sqrmod(const Call *call)
{
    return unary(call, mp_sqrmod);
}

Status calc_addmod(const Call *call)
{
    return binary(call, mp_addmod);
}

Status calc_submod(const Call *call)
{
    return binary(call, mp_submod);
}

Status calc_mulmod(const Call *call)
{
    return binary(call, mp_mulmod);
}

Status calc_invmod(const Call *call)
{
    const Status status = check_modulus(call);
    if (status != STATUS_OK) {
        return status;
    }
    return finish_inversion(call, mp_invmod(&call->args[0], modulus_of(call), call->result));
}

/* mp_exptmod, except that a power too small to need reducing costs no work at the size of m. */
static int power_modulo(const mp_int *a, const mp_int *e, const mp_int *m, mp_int *r)
{
    if (e->sign == MP_NEG || power_exceeds(a, saturated_count(e), mp_count_bits(m) - 1)) {
        return mp_exptmod(a, e, m, r);
    }
    const int code = mp_expt(a, e, r);
    return code == MP_OKAY ? mp_mod(r, m, r) : code;
}

Status calc_exptmod(const Call *call)
{
    const Status status = check_modulus(call);
    if (status != STATUS_OK) {
        return status;
    }
    const mp_int *exponent = &call->args[1];
    const int code = power_modulo(&call->args[0], exponent, modulus_of(call), call->result);
    return exponent->sign == MP_NEG ? finish_inversion(call, code) : call_finish(call, code);
}

/* Names the first base that has a negative exponent and no inverse. */
static Status finish_multiexp(const Call *call, int code)
{
    for (size_t i = 0; code == MP_VAL && i + 1 < call->count; i += 2) {
        if (call->args[i + 1].sign == MP_NEG) {
            mp_int *gcd = call->result;
            const Status status = call_finish(call, mp_gcd(&call->args[i], modulus_of(call), gcd));
            if (status != STATUS_OK || mp_cmp_d(gcd, 1) != MP_EQ) {
                char subject[32];
                snprintf(subject, sizeof subject, " of x%zu", i / 2 + 1);
                return status != STATUS_OK ? status : report_no_inverse(call, subject, gcd);
            }
        }
    }
    return call_finish(call, code);
}

Status calc_multiexp(const Call *call)
{
    if (call->count % 2 == 0) {
        return report_at(call->place, STATUS_SYNTAX,
                         "multiexp takes pairs of a base and an exponent, then the modulus: an odd "
                         "number of arguments, not %zu",
                         call->count);
    }
    const Status status = check_modulus(call);
    if (status != STATUS_OK) {
        return status;
    }
    /* The library wants bases and exponents apart. These copies share the arguments' digits. */
    const size_t n = call->count / 2;
    mp_int *sorted = calloc(call->count, sizeof *sorted);
    if (sorted == NULL) {
        return call_finish(call, MP_MEM);
    }
    for (size_t i = 0; i < n; i++) {
        sorted[i] = call->args[2 * i];
        sorted[n + i] = call->args[2 * i + 1];
    }
    const int code = mp_multiexptmod(sorted, sorted + n, n, modulus_of(call), call->result);
    free(sorted);
    return finish_multiexp(call, code);
}

/* a^e % m is |a|^e mod |m| with the sign of a^e. */
Status calc_rem_of_power(const Call *call)
{
    const mp_int *exponent = &call->args[1];
    mp_int base = call->args[0], modulus = call->args[2];
    if (exponent->sign == MP_NEG) {
        return call_no_value(call, NEGATIVE_EXPONENT);
    }
    if (mp_iszero(&modulus)) {
        return call_no_value(call, DIVISION_BY_ZERO);
    }
    const bool negative = base.sign == MP_NEG && mp_isodd(exponent);
    base.sign = modulus.sign = MP_ZPOS;
    int code = power_modulo(&base, exponent, &modulus, call->result);
    if (code == MP_OKAY && negative) {
        code = mp_neg(call->result, call->result);
    }
    return call_finish(call, code);
}
