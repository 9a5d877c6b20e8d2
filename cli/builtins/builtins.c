#include "builtins/builtins.h"

Status call_finish(const Call *call, int code)
{
    return check_code(code, call->place, call->settings->max_bits);
}

Status call_return(const Call *call, int value)
{
    return call_finish(call, mp_set_i64(call->result, value));
}

Status call_require(const Call *call, bool condition, const char *cause)
{
    return condition ? STATUS_OK : report_at(call->place, STATUS_NO_VALUE, "%s", cause);
}

Status call_limit(const Call *call, bool exceeds)
{
    return exceeds ? report_too_large(call->place, call->settings->max_bits) : STATUS_OK;
}
