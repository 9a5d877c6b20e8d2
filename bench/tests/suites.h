#ifndef BENCH_TESTS_SUITES_H
#define BENCH_TESTS_SUITES_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Each returns the number of its tests that failed. */
int test_stats(void);
int test_sizes(void);
int test_operands(void);
int test_race(void);
int test_sign_test(void);

#endif
