#include "kernel/portable/column.h"
#include "kernel/portable/portable.h"

#include "kernel/fixed.h"

FIXED_SIZES(portable_fixed);
