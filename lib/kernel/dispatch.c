#include "kernel/kernel.h"

#include "base/cpu.h"
#include "kernel/adx/adx.h"
#include "kernel/ifma/ifma.h"
#include "kernel/portable/portable.h"

#include <stdlib.h>
#include <string.h>

static bool always(void)
{
    return true;
}

/* Slowest first. */
static const struct {
    kernel kernel;
    bool (*runs_here)(void);
} kernels[] = {
    {{MP_KERNEL_PORTABLE, &portable_loops, &portable_transform, NULL, &kernel_thresholds[0]},
     always},
#if CPU_X86_64
    {{MP_KERNEL_ADX, &adx_loops, &portable_transform, NULL, &kernel_thresholds[1]}, cpu_has_adx},
    {{MP_KERNEL_ADX, &adx_loops, &avx2_transform, NULL, &kernel_thresholds[1]}, cpu_has_avx2},
#endif
#if IFMA_TWIN
    {{MP_KERNEL_IFMA, &portable_loops, &ifma_transform, ifma_mul, &kernel_thresholds[2]}, always},
#elif CPU_X86_64
    {{MP_KERNEL_IFMA, &adx_loops, &ifma_transform, ifma_mul, &kernel_thresholds[2]}, cpu_has_ifma},
#endif
};

const kernel *kernel_chosen = HAS_ATOMICS ? NULL : &kernels[0].kernel;

const char *kernel_name(mp_kernel id)
{
    static const char *const names[] = {"portable", "adx", "ifma"};
    return (size_t)id < sizeof names / sizeof *names ? names[id] : NULL;
}

/* A value that names no kernel caps nothing. */
static mp_kernel environment_cap(void)
{
    const char *name = getenv("TMATH_KERNEL");
    for (mp_kernel id = MP_KERNEL_PORTABLE; name != NULL && id < MP_KERNEL_IFMA; id++) {
        if (strcmp(name, kernel_name(id)) == 0) {
            return id;
        }
    }
    return MP_KERNEL_IFMA;
}

const kernel *kernel_cap(mp_kernel cap)
{
    const mp_kernel allowed = environment_cap();
    if (cap > allowed) {
        cap = allowed;
    }
    size_t i = sizeof kernels / sizeof *kernels - 1;
    while (i > 0 && (kernels[i].kernel.id > cap || !kernels[i].runs_here())) {
        i--;
    }
    const kernel *best = &kernels[i].kernel;
    RELAXED_STORE(kernel_chosen, best);
    return best;
}
