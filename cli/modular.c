/* Arithmetic modulo m, which is always the last argument. */
#include "builtins.h"

#include "output.h"
#include "report.h"
#include "size.h"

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

static Status report_no_inverse(const Call *call, const mp_int *gcd)
{
    if (mp_count_bits(gcd) > MAX_SHOWN_GCD_BITS) {
        return report_at(call->place, STATUS_NO_VALUE,
                         "no inverse: the gcd with the modulus has %d bits", mp_count_bits(gcd));
    }
    Text text = {0};
    Status status = output_format(&text, gcd, call->settings->output_radix);
    if (status == STATUS_OK) {
        status = report_at(call->place, STATUS_NO_VALUE,
                           "no inverse: the gcd with the modulus is %s", text.bytes);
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
    return status == STATUS_OK ? report_no_inverse(call, gcd) : status;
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
