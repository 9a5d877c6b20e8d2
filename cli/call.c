#include "call.h"

#include "report.h"
#include "size.h"

Status call_finish(const Call *call, int code)
{
    return size_status(code, call->place, call->settings->max_bits);
}

Status call_return(const Call *call, int value)
{
    return call_finish(call, mp_set_i64(call->result, value));
}

Status call_answer(const Call *call, int code, int value)
{
    return code == MP_OKAY ? call_return(call, value) : call_finish(call, code);
}

Status call_no_value(const Call *call, const char *cause)
{
    return report_at(call->place, STATUS_NO_VALUE, "%s", cause);
}

Status call_too_large(const Call *call)
{
    return size_refuse(call->place, call->settings->max_bits);
}
