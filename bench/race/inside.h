/* What tmbench needs of the library beyond tmath.h: its thresholds, and its view of the CPU. */
#ifndef BENCH_RACE_INSIDE_H
#define BENCH_RACE_INSIDE_H

#include <stddef.h>

/* The value of a threshold whose algorithm is never used. */
extern const size_t threshold_never;

/* NULL past the last name. Each threshold depends only on those before it. */
const char *threshold_name(size_t index);
/* The value that the library uses under this kernel. It may be changed between calls. */
size_t *threshold_value(size_t kernel, const char *name);

/* Lets the library choose its adx kernel under Valgrind. The real processor must have ADX. */
void vouch_for_adx(void);

#endif
