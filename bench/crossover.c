#include "crossover.h"

#include <math.h>
#include <stdlib.h>

/* A tie goes to the old algorithm; and no one comparison, which may have met a stall of the
 * machine, counts for more than a factor of 1.5. */
static const double LEAST_GAIN = 0.003, MOST_GAIN = 0.4;

static int by_size(const void *left, const void *right)
{
    const struct contest *a = left, *b = right;
    return (a->size > b->size) - (a->size < b->size);
}

size_t best_cut(struct contest *comparisons, size_t count)
{
    qsort(comparisons, count, sizeof *comparisons, by_size);
    size_t cut = 0;
    double total = 0, best = 0;
    for (size_t i = count; i-- > 0;) {
        /* Each stands for the sizes up to its neighbours, so a cluster has no extra weight. */
        const size_t below = comparisons[i > 0 ? i - 1 : i].size;
        const size_t above = comparisons[i + 1 < count ? i + 1 : i].size;
        const double width = log((double)(above + 1) / (double)below);
        total += width * (fmin(fmax(comparisons[i].gain, -MOST_GAIN), MOST_GAIN) - LEAST_GAIN);
        if (total > best && (i == 0 || below < comparisons[i].size)) {
            best = total;
            cut = comparisons[i].size;
        }
    }
    return cut;
}
