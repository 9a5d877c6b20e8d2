/* Exit statuses, and allocation that ends the program when memory runs out. */
#ifndef BENCH_BASE_COMMON_H
#define BENCH_BASE_COMMON_H

#include <stddef.h>

enum status {
    STATUS_OK = 0,
    STATUS_WRONG = 1,  /* a regression, or contenders that disagree */
    STATUS_TROUBLE = 2 /* usage, no memory, or a file that cannot be read or written */
};

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* -1, 0 or 1, as a comparison for qsort gives. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

_Noreturn void out_of_memory(void);
/* Ends the program if errno blames a lack of memory. Call it after another library has failed. */
void check_memory(void);
/* Returns the block, or ends the program if it is NULL. */
void *checked(void *block) __attribute__((returns_nonnull));
/* A new array of `count` zeroed items. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
/* Makes room for item `count` in an array that has only ever grown through this function. */
void *grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

/* Adds an item to such an array, and counts it. */
#define APPEND(array, count, ...)                                                                  \
    ((array) = grow(array, count, sizeof *(array)), (array)[(count)++] = __VA_ARGS__)

#endif
