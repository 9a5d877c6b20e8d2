#include "kernel/adx/adx.h"

#if CPU_X86_64

#include "kernel/adx/column.h"

#include "kernel/fixed.h"

EACH_FIXED_SIZE(FIXED_SIZE, adx)

const fixed_loops adx_fixed[FIXED_MAX_DIGITS] = {EACH_FIXED_SIZE(FIXED_ENTRY, adx)};

#endif
