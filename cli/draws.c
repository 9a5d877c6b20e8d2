/* Random numbers and primes. */
#include "builtins.h"

#include "random.h"
#include "report.h"
#include "size.h"

#include <errno.h>
#include <string.h>

/* An mp_random_source whose context is an int, for the errno of a failure. */
static int source(void *error, unsigned char *bytes, size_t size)
{
    if (random_bytes(bytes, size)) {
        return MP_OKAY;
    }
    *(int *)error = errno;
    return MP_VAL;
}

static Status finish_draw(const Call *call, int code, int error)
{
    if (code != MP_VAL) {
        return call_finish(call, code);
    }
    return report_at(call->place, STATUS_LIMIT, "cannot get random bytes: %s",
                     error != 0 ? strerror(error) : "their source is stuck");
}

Status calc_random(const Call *call)
{
    if (mp_cmp_z(&call->args[0]) != MP_GT) {
        return call_no_value(call, "random(n) needs a positive n");
    }
    int error = 0;
    const int code = mp_random_below(&call->args[0], source, &error, call->result);
    return finish_draw(call, code, error);
}

typedef int SizedDraw(int bits, mp_random_source *source, void *context, mp_int *r);

static Status draw_bits(const Call *call, SizedDraw *draw)
{
    const uint64_t bits = saturated_count(&call->args[0]);
    if (bits > (uint64_t)call->settings->max_bits) {
        return call_too_large(call);
    }
    int error = 0;
    const int code = draw((int)bits, source, &error, call->result);
    return finish_draw(call, code, error);
}

Status calc_randbits(const Call *call)
{
    if (call->args[0].sign == MP_NEG) {
        return call_no_value(call, "negative number of bits");
    }
    return draw_bits(call, mp_random_bits);
}

Status calc_randprime(const Call *call)
{
    if (mp_cmp_d(&call->args[0], 2) == MP_LT) {
        return call_no_value(call, "a prime has at least 2 bits");
    }
    return draw_bits(call, mp_random_prime);
}
