/* Order: signs, extremes, comparisons that give 1 or 0, and assert. */
#include "builtins.h"

#include "report.h"

/* MP_LT, MP_EQ and MP_GT are -1, 0 and 1. */
static int order(const Call *call)
{
    return mp_cmp(&call->args[0], &call->args[1]);
}

Status calc_cmp(const Call *call)
{
    return call_return(call, order(call));
}

Status calc_sign(const Call *call)
{
    return call_return(call, mp_cmp_z(&call->args[0]));
}

static Status extreme(const Call *call, int direction)
{
    const mp_int *best = &call->args[0];
    for (size_t i = 1; i < call->count; i++) {
        if (mp_cmp(&call->args[i], best) == direction) {
            best = &call->args[i];
        }
    }
    return call_finish(call, mp_copy(best, call->result));
}

Status calc_min(const Call *call)
{
    return extreme(call, MP_LT);
}

Status calc_max(const Call *call)
{
    return extreme(call, MP_GT);
}

Status calc_equal(const Call *call)
{
    return call_return(call, order(call) == MP_EQ);
}

Status calc_unequal(const Call *call)
{
    return call_return(call, order(call) != MP_EQ);
}

Status calc_less(const Call *call)
{
    return call_return(call, order(call) == MP_LT);
}

Status calc_at_most(const Call *call)
{
    return call_return(call, order(call) != MP_GT);
}

Status calc_greater(const Call *call)
{
    return call_return(call, order(call) == MP_GT);
}

Status calc_at_least(const Call *call)
{
    return call_return(call, order(call) != MP_LT);
}

Status calc_assert(const Call *call)
{
    if (mp_iszero(&call->args[0])) {
        return report_at(call->place, STATUS_FALSE, "assertion failed");
    }
    return STATUS_OK;
}
