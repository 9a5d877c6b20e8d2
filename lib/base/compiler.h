/* What the library asks of the compiler beyond ISO C. Each item degrades to plain C. */
#ifndef TMATH_BASE_COMPILER_H
#define TMATH_BASE_COMPILER_H

#include "tmath.h"

/* The link name of a function that the library's files share. Each header maps its own, so that
 * the static library cannot clash with a program's names. */
#define PRIVATE(name) TMATH_NAME(private_##name)

#if defined(__GNUC__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE
#define RARELY(condition) (condition)
#endif

/* Unrolls the next loop in full. Its trip count must be a constant after inlining. */
#if defined(__clang__)
#define UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__GNUC__)
#define UNROLL _Pragma("GCC unroll 32")
#else
#define UNROLL
#endif

/* A bound or invariant that a comment argues. Only test builds evaluate it. */
#ifdef TMATH_DEBUG
#include <assert.h>
#define CHECK(condition) assert(condition)
#else
#define CHECK(condition) ((void)sizeof(condition))
#endif

#endif
