#include "nesting.h"

#include "report.h"

#include <sys/resource.h>

/* The usual limit. A larger one is not used, so that it changes no answer. */
enum { MAX_STACK_BYTES = 8 << 20 };

/* The other half is for the command line, the environment and the library. */
static uintptr_t stack_allowance(void)
{
    struct rlimit limit;
    const bool smaller = getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < MAX_STACK_BYTES;
    return (smaller ? (uintptr_t)limit.rlim_cur : MAX_STACK_BYTES) / 2;
}

Status nesting_check_stack(Place place)
{
    /* The first check is made at the start of a statement, near the base of the stack. */
    static uintptr_t base, allowance;
    const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    if (base == 0) {
        base = here;
        allowance = stack_allowance();
    }
    if ((here < base ? base - here : here - base) <= allowance) {
        return STATUS_OK;
    }
    return report_at(place, STATUS_LIMIT, "nesting and recursion are too deep for the stack");
}
