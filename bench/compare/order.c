#include "compare/order.h"

#include <string.h>

/* An empty cell means one thread. */
static long threads_of(const struct row *row)
{
    return row_has_threads(row) ? row->threads : 1;
}

int compare_contenders(const struct row *a, const struct row *b)
{
    int order = compare_series(a, b);
    order = order != 0 ? order : compare_sizes(a, b);
    order = order != 0 ? order : row_is_rival(a) - row_is_rival(b);
    order = order != 0 ? order : strcmp(a->impl, b->impl);
    order = order != 0 ? order : strcmp(a->algo, b->algo);
    order = order != 0 ? order : ORDER(threads_of(a), threads_of(b));
    return order != 0 ? order : ORDER(a->table_budget, b->table_budget);
}

int compare_with_kernels(const struct row *a, const struct row *b)
{
    const int order = compare_contenders(a, b);
    return order != 0 ? order : strcmp(a->kernel, b->kernel);
}

int compare_with_windows(const struct row *a, const struct row *b)
{
    const int order = compare_with_kernels(a, b);
    return order != 0 ? order : ORDER(a->w, b->w);
}
