/* The only file of tmbench that sees inside the library. */
#include "probes.h"

#include <assert.h>
#include <string.h>

#include "base/cpu.h"
#include "common.h"
#include "kernel/thresholds.h"

static const struct probe mul_vector = {OP_MUL, .first = 4, .last = 100, .needs_ifma = true};
static const struct probe sqr_vector = {OP_SQR, .first = 4, .last = 100, .needs_ifma = true};
static const struct probe mul_karatsuba = {OP_MUL, .first = 10, .last = 2500};
static const struct probe sqr_karatsuba = {OP_SQR, .first = 10, .last = 2500};
static const struct probe mul_transform = {OP_MUL, .first = 100, .last = 20000};
static const struct probe sqr_transform = {OP_SQR, .first = 100, .last = 20000};
static const struct probe half_product = {OP_EXPTMOD, .first = 5, .last = 500, .k = 32,
                                          .gateway = "barrett"};
static const struct probe div_recursive = {OP_DIV, .first = 4, .last = 400, .sees_half = true};
static const struct probe div_newton = {OP_DIV, .first = 200, .last = 30000,
                                        .floor = "div_recursive"};
static const struct probe gcd_lehmer = {OP_GCD, .first = 4, .last = 100};
static const struct probe half_gcd = {OP_GCD, .first = 16, .last = 1000, .sees_half = true,
                                      .gateway = "gcd_recursive"};
static const struct probe gcd_recursive = {OP_GCD, .first = 20, .last = 3000};
static const struct probe to_radix = {OP_TORADIX, .first = 4, .last = 200};
static const struct probe from_radix = {OP_FROMRADIX, .first = 8, .last = 2000};
static const struct probe barrett = {OP_EXPTMOD, .first = 8, .last = 1000, .k = 64};
static const struct probe montgomery52 = {OP_EXPTMOD, .first = 1, .last = 40, .k = 256,
                                          .needs_ifma = true};
static const struct probe brief_montgomery52 = {
    OP_EXPTMOD, .first = 1, .last = 60, .k = 12, .needs_ifma = true, .floor = "montgomery52"};

/* A threshold without a probe of its name does not compile. */
#define LIST_THRESHOLD(name, least) {#name, offsetof(thresholds, name), &(name)},
const struct threshold threshold_list[] = {EACH_THRESHOLD(LIST_THRESHOLD)};
const size_t threshold_count = COUNT_OF(threshold_list);
const size_t threshold_never = NEVER;

size_t *threshold_value(size_t kernel, const char *name)
{
    size_t i = 0;
    while (strcmp(threshold_list[i].name, name) != 0) {
        i++;
        assert(i < threshold_count);
    }
    return (size_t *)((char *)&kernel_thresholds[kernel] + threshold_list[i].offset);
}

void vouch_for_adx(void)
{
#if CPU_X86_64
    cpu_vouch_for_adx();
#endif
}
