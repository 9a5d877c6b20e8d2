/* What the library asks of the compiler beyond ISO C. Each item degrades to plain C. */
#ifndef TMATH_BASE_COMPILER_H
#define TMATH_BASE_COMPILER_H

#include "tmath.h"

/* The link name of a function that the library's files share. Each header maps its own, so that
 * the static library cannot clash with a program's names. */
#define PRIVATE(name) TMATH_NAME(private_##name)

/* Inlining is forced only with optimisation: without, every inlined copy keeps its own variables,
 * and frames would reach 80 KB. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

#if defined(__GNUC__)
#define NEVER_INLINE __attribute__((noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define NEVER_INLINE
#define RARELY(condition) (condition)
#endif

/* Pads a structure that is returned by value and may not fill its last register: tcc 0.9.27 stores
 * all of that register, over the caller's next variable. The keyword is spelled short because glibc
 * defines `__attribute__` away for tcc. */
#if defined(__TINYC__)
#define WHOLE_REGISTERS __attribute((aligned(8)))
#else
#define WHOLE_REGISTERS
#endif

/* Atomic access that orders nothing else. <stdatomic.h> would shut out C99 and small compilers.
 * Without atomics the library starts no thread, and has one kernel, which needs no choosing. */
#if defined(__GNUC__)
#define HAS_ATOMICS 1
#define RELAXED_LOAD(variable) __atomic_load_n(&(variable), __ATOMIC_RELAXED)
#define RELAXED_STORE(variable, value) __atomic_store_n(&(variable), value, __ATOMIC_RELAXED)
#define RELAXED_NEXT(counter) __atomic_fetch_add(&(counter), 1, __ATOMIC_RELAXED)
#else
#define HAS_ATOMICS 0
#define RELAXED_LOAD(variable) (variable)
#define RELAXED_STORE(variable, value) ((variable) = (value))
#endif

/* Unrolls the next loop, whose count is constant after inlining. Not under ASan, where compiling
 * the result would take minutes. */
#if defined(__clang__) && !defined(TMATH_ASAN)
#define UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__GNUC__) && !defined(TMATH_ASAN)
#define UNROLL _Pragma("GCC unroll 32")
#else
#define UNROLL
#endif

/* States a bound or an invariant. Only test builds evaluate the condition. */
#ifdef TMATH_DEBUG
#include <assert.h>
#define CHECK(condition) assert(condition)
#else
#define CHECK(condition) ((void)sizeof(condition))
#endif

/* Tells AddressSanitizer which bytes inside a block are out of bounds. */
#ifdef TMATH_ASAN
#include <sanitizer/asan_interface.h>
#define FORBID(start, size) __asan_poison_memory_region(start, size)
#define PERMIT(start, size) __asan_unpoison_memory_region(start, size)
#else
#define FORBID(start, size) ((void)0)
#define PERMIT(start, size) ((void)0)
#endif

#endif
