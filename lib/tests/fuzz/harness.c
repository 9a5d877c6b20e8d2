/* harness.h under libFuzzer, in the place of ../main.c: the rows, oracles and checks of the tests
 * serve as they are, and a failure is a finding. The library stays on malloc, whose blocks
 * AddressSanitizer and LeakSanitizer watch. */
#include "../tuning.h"

#include <stdlib.h>
#include <string.h>

static thresholds built_in[KERNEL_COUNT];
static void (*describe_case)(void);

__attribute__((constructor)) static void start(void)
{
    memcpy(built_in, kernel_thresholds, sizeof built_in);
    /* Each input has a seed, and GMP's default generator is slow to take one. */
    gmp_randinit_lc_2exp_size(generator, 64);
}

void restore_thresholds(void)
{
    memcpy(kernel_thresholds, built_in, sizeof built_in);
}

void on_failure(void (*describe)(void))
{
    describe_case = describe;
}

void fail_because(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    gmp_vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\n  under the %s kernel\n", mp_kernel_name(mp_get_kernel()));
    if (describe_case != NULL) {
        describe_case();
    }
    abort();
}

/* The tests that come with the rows are not run. */
void register_test(const char *name, test_scope scope, void (*run)(const void *), const void *data)
{
    (void)name, (void)scope, (void)run, (void)data;
}

size_t scaled(size_t count)
{
    return count;
}

void skip_test(void)
{
    fail_because("a fuzzer has nothing to skip");
}
