#include "builtins/builtins.h"

Status call_finish(const Call *call, int code)
{
    return check_code(code, call->place, call->settings->max_bits);
}

Status call_return(const Call *call, int value)
{
    return call_finish(call, mp_set_i64(call->result, value));
}

Status call_no_value(const Call *call, const char *cause)
{
    return report_at(call->place, STATUS_NO_VALUE, "%s", cause);
}

Status call_too_large(const Call *call)
{
    return report_too_large(call->place, call->settings->max_bits);
}
