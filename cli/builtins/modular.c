/* Arithmetic modulo m, which is the last argument, and Chinese remainders. */
#include "builtins/builtins.h"

#include "base/bounds.h"

#include <stdio.h>

/* A gcd may be a factor of a key, so it is shown whole up to the size of the largest keys. */
enum { MAX_SHOWN_GCD_BITS = 16384 };
_Static_assert(MAX_SHOWN_GCD_BITS + 1000 <= MAX_MESSAGE_SIZE,
               "a gcd in binary must be shown whole");

static const mp_int *modulus_of(const Call *call)
{
    return &call->args[call->count - 1];
}

Status require_modulus(const mp_int *m, Place place)
{
    if (mp_cmp_z(m) == MP_GT) {
        return STATUS_OK;
    }
    return report_at(place, STATUS_NO_VALUE, "the modulus must be positive, but it is %s",
                     mp_iszero(m) ? "zero" : "negative");
}

static Status check_modulus(const Call *call)
{
    return require_modulus(modulus_of(call), call->place);
}

/* Reports the gcd of a base and the modulus, unless it is 1. `subject` says which base it is. */
static Status require_inverse(const Call *call, const mp_int *base, const char *subject)
{
    mp_int *gcd = call->result;
    TRY(call_finish(call, mp_gcd(base, modulus_of(call), gcd)));
    if (mp_cmp_d(gcd, 1) == MP_EQ) {
        return STATUS_OK;
    }
    if (mp_count_bits(gcd) > MAX_SHOWN_GCD_BITS) {
        return report_at(call->place, STATUS_NO_VALUE,
                         "no inverse%s: the gcd with the modulus has %d bits", subject,
                         mp_count_bits(gcd));
    }
    Buffer text SCOPED(buffer_free) = {0};
    TRY(check_memory(output_format(&text, gcd, &(Style){.radix = call->settings->output.radix})));
    return report_at(call->place, STATUS_NO_VALUE, "no inverse%s: the gcd with the modulus is %s",
                     subject, text.bytes);
}

/* call_finish for a library call that inverts the first argument. */
static Status finish_inversion(const Call *call, int code)
{
    TRY(code == MP_VAL ? require_inverse(call, &call->args[0], "") : STATUS_OK);
    return call_finish(call, code);
}

Status calc_mod(const Call *call)
{
    TRY(check_modulus(call));
    return call_finish(call, mp_mod(&call->args[0], modulus_of(call), call->result));
}

Status calc_sqrmod(const Call *call)
{
    TRY(check_modulus(call));
    return call_finish(call, mp_sqrmod(&call->args[0], modulus_of(call), call->result));
}

Status calc_invmod(const Call *call)
{
    TRY(check_modulus(call));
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
    TRY(check_modulus(call));
    const mp_int *exponent = &call->args[1];
    const int code = power_modulo(&call->args[0], exponent, modulus_of(call), call->result);
    return exponent->sign == MP_NEG ? finish_inversion(call, code) : call_finish(call, code);
}

/* Reorders pairs of arguments as the library wants them: all first members, then all second ones.
 * The copies share the arguments' digits. Returns an array in `memory`, or NULL without memory. */
static mp_int *unzip_pairs(const Call *call, Buffer *memory)
{
    const size_t n = call->count / 2;
    mp_int *sorted = buffer_array(memory, call->count, sizeof *sorted);
    for (size_t i = 0; sorted != NULL && i < n; i++) {
        sorted[i] = call->args[2 * i];
        sorted[n + i] = call->args[2 * i + 1];
    }
    return sorted;
}

Status calc_multiexp(const Call *call)
{
    if (call->count % 2 == 0) {
        return report_syntax(
            call->place,
            "multiexp takes pairs of a base and an exponent, then the modulus: an odd "
            "number of arguments, not %zu",
            call->count);
    }
    TRY(check_modulus(call));
    const size_t n = call->count / 2;
    Buffer memory SCOPED(buffer_free) = {0};
    const mp_int *sorted = unzip_pairs(call, &memory);
    TRY(call_finish(call, sorted != NULL ? MP_OKAY : MP_MEM));
    const int code = mp_multiexptmod(sorted, sorted + n, n, modulus_of(call), call->result);
    /* Name the first base that has a negative exponent and no inverse. */
    for (size_t i = 0; code == MP_VAL && i < n; i++) {
        if (call->args[2 * i + 1].sign == MP_NEG) {
            char subject[32];
            snprintf(subject, sizeof subject, " of x%zu", i + 1);
            TRY(require_inverse(call, &call->args[2 * i], subject));
        }
    }
    return call_finish(call, code);
}

/* a^e % m from the arguments a, e and m, without building a^e: it is |a|^e mod |m|, with the sign
 * of a^e. */
Status calc_rem_of_power(const Call *call)
{
    const mp_int *exponent = &call->args[1];
    mp_int base = call->args[0], modulus = call->args[2];
    TRY(call_require(call, exponent->sign != MP_NEG, NEGATIVE_EXPONENT));
    TRY(call_require(call, !mp_iszero(&modulus), DIVISION_BY_ZERO));
    const bool negative = base.sign == MP_NEG && mp_isodd(exponent);
    base.sign = modulus.sign = MP_ZPOS;
    TRY(call_finish(call, power_modulo(&base, exponent, &modulus, call->result)));
    return negative ? call_finish(call, mp_neg(call->result, call->result)) : STATUS_OK;
}

Status calc_sqrtmod(const Call *call)
{
    TRY(check_modulus(call));
    int code = mp_sqrtmod(&call->args[0], modulus_of(call), call->result);
    int prime;
    if (code != MP_VAL || (code = mp_is_prime(modulus_of(call), &prime)) != MP_OKAY) {
        return call_finish(call, code);
    }
    TRY(call_require(call, prime, "sqrtmod needs a prime modulus, and this one is not prime"));
    return report_at(call->place, STATUS_NO_VALUE,
                     "no square root: the number is a non-residue modulo this prime");
}

/* Checks the arguments of crt. With moduli that together fit the library's size limit, MP_VAL from
 * mp_crt can only mean that there is no solution. */
static Status check_congruences(const Call *call)
{
    if (call->count % 2 == 1 || call->count == 0) {
        return report_syntax(
            call->place,
            "crt takes pairs of a residue and a modulus: an even number of arguments, not %zu",
            call->count);
    }
    uint64_t bits = 0;
    for (size_t i = 1; i < call->count; i += 2) {
        TRY(require_modulus(&call->args[i], call->place));
        bits += (uint64_t)mp_count_bits(&call->args[i]);
    }
    if (bits > MP_MAX_BITS) {
        return report_at(call->place, STATUS_LIMIT, "the moduli are too large: over %d bits in all",
                         MP_MAX_BITS);
    }
    return STATUS_OK;
}

Status calc_crt(const Call *call)
{
    TRY(check_congruences(call));
    const size_t n = call->count / 2;
    Buffer memory SCOPED(buffer_free) = {0};
    const mp_int *sorted = unzip_pairs(call, &memory);
    TRY(call_finish(call, sorted != NULL ? MP_OKAY : MP_MEM));
    bool found_lcm;
    TRY(check_common_multiple(call, sorted + n, n, &found_lcm));
    const int code = mp_crt(sorted, sorted + n, n, call->result, NULL);
    TRY(call_require(call, code != MP_VAL,
                     "no solution: two residues differ modulo a factor that their moduli share"));
    return call_finish(call, code);
}
