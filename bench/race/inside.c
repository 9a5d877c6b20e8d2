/* The only file of tmbench that sees inside the library. */
#include "race/inside.h"

#include <assert.h>
#include <string.h>

#include "base/common.h"
#include "kernel/kernel.h"

#define LIST_THRESHOLD(name, least) {#name, offsetof(thresholds, name)},
static const struct {
    const char *name;
    size_t offset;
} threshold_list[] = {EACH_THRESHOLD(LIST_THRESHOLD)};

const size_t threshold_never = NEVER;

const char *threshold_name(size_t index)
{
    return index < COUNT_OF(threshold_list) ? threshold_list[index].name : NULL;
}

size_t *threshold_value(size_t id, const char *name)
{
    size_t i = 0;
    while (strcmp(threshold_list[i].name, name) != 0) {
        i++;
        assert(i < COUNT_OF(threshold_list));
    }
    return (size_t *)((char *)kernel_numbered((mp_kernel)id)->switch_at + threshold_list[i].offset);
}

bool has_vector_product(void)
{
    return kernel_current()->vector_mul != NULL;
}

bool has_vector_ring(void)
{
    return kernel_current()->ring != NULL;
}

bool valgrind_can_run(size_t id)
{
    return (kernel_numbered((mp_kernel)id)->needs & CPU_AVX512) == 0;
}

size_t best_kernel_for_valgrind(void)
{
    return kernel_best(cpu_features() & ~(cpu_feature_set)CPU_AVX512, NULL)->id;
}

void vouch_for_kernel(size_t id)
{
    cpu_vouch_for(kernel_numbered((mp_kernel)id)->needs & CPU_ADX);
}
