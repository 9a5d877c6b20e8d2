#include "kernel/adx/adx.h"

#if CPU_X86_64

#include "kernel/adx/pack.h"

#include "kernel/transform.h"

const transform_loops avx2_transform = TRANSFORM_LOOPS;

#endif
