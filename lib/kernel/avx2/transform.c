#include "kernel/avx2/avx2.h"

#if CPU_X86_64

#include "kernel/avx2/pack.h"

#include "kernel/transform.h"

/* MXCSR as a program starts: every exception masked, rounding to nearest, no flush to zero. */
#define DEFAULT_MXCSR 0x1f80

/* The loops round on purpose, which would set the caller's "inexact" flag, or trap. */
static unsigned set_default_mxcsr(void)
{
    const unsigned saved = _mm_getcsr();
    _mm_setcsr(DEFAULT_MXCSR);
    return saved;
}

static void restore_mxcsr(unsigned saved)
{
    _mm_setcsr(saved);
}

const transform_loops avx2_transform = TRANSFORM_LOOPS_WITH(set_default_mxcsr, restore_mxcsr);

#endif
