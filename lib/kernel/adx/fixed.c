#include "kernel/adx/adx.h"

#if CPU_X86_64

#include "kernel/adx/column.h"

#include "kernel/fixed.h"

FIXED_SIZES(adx_fixed);

#endif
