/* When two rows stand for the same measurement. Each order refines the one before it. */
#ifndef BENCH_COMPARE_ORDER_H
#define BENCH_COMPARE_ORDER_H

#include "rows/row.h"

typedef int row_order(const struct row *a, const struct row *b);

/* Equal means one contender in one case, whatever its kernel and window. Within a case, tmath comes
 * before its rivals. */
row_order compare_contenders;
row_order compare_with_kernels;
row_order compare_with_windows;

#endif
