/* The only file of tmbench that sees inside the library. */
#include "race/inside.h"

#include <assert.h>
#include <string.h>

#include "base/common.h"
#include "base/cpu.h"
#include "kernel/thresholds.h"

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

size_t *threshold_value(size_t kernel, const char *name)
{
    size_t i = 0;
    while (strcmp(threshold_list[i].name, name) != 0) {
        i++;
        assert(i < COUNT_OF(threshold_list));
    }
    return (size_t *)((char *)&kernel_thresholds[kernel] + threshold_list[i].offset);
}

void vouch_for_adx(void)
{
#if CPU_X86_64
    cpu_vouch_for_adx();
#endif
}
