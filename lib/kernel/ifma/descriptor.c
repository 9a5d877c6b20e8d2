#include "kernel/adx/adx.h"
#include "kernel/ifma/ifma.h"
#include "kernel/list.h"
#include "kernel/portable/portable.h"

#if IFMA_BUILT
/* Fitted on an AMD Zen 5. */
static const cost_model ifma_costs = {
    .product_call = 10,
    .hundred_digit_pairs = 120,
    .squaring_percent = 80,
    .fixed_window = 3,
    .sliding_window = 12,
};
#endif

const kernel ifma_kernel = {
    .name = "ifma",
    .id = MP_KERNEL_IFMA,
    .switch_at = &kernel_thresholds[RANK_ifma],
    .needs = IFMA_TWIN ? 0 : CPU_ADX | CPU_AVX512 | CPU_IFMA,
#if IFMA_TWIN
    .loops = &portable_loops,
#elif IFMA_BUILT
    .loops = &adx_loops,
#endif
#if IFMA_BUILT
    .transform = &ifma_transform,
    .vector_mul = ifma_mul,
    .ring = &ifma_ring,
    .costs = &ifma_costs,
#endif
};
