#include "kernel/portable/column.h"
#include "kernel/portable/portable.h"

#include "kernel/fixed.h"

EACH_FIXED_SIZE(FIXED_SIZE, portable)

const fixed_loops portable_fixed[FIXED_MAX_DIGITS] = {EACH_FIXED_SIZE(FIXED_ENTRY, portable)};
