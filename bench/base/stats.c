#include "base/stats.h"

#include <math.h>
#include <stdlib.h>

#include "base/common.h"

static const double TAIL_PROBABILITY = 0.025;
/* As fractions of the median and of the minimum. */
static const double NOISY_INTERVAL_WIDTH = 0.05;
static const double NOISY_MEDIAN_EXCESS = 0.25;

/* The number of samples below the true median is binomial with p = 1/2, and the j-th smallest
 * lies above it when that number is under j. Logarithms keep 2^-count from underflowing. */
size_t median_interval_rank(size_t count)
{
    double log_term = -(double)count * M_LN2;
    double tail = exp(log_term);
    size_t rank = 0;
    while (tail <= TAIL_PROBABILITY) {
        log_term += log((double)(count - rank) / (double)(rank + 1));
        tail += exp(log_term);
        rank++;
    }
    return rank;
}

static int ascending(const void *left, const void *right)
{
    return ORDER(*(const double *)left, *(const double *)right);
}

double median(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, ascending);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

double interdecile_range(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, ascending);
    return samples[count - 1 - count / 10] - samples[count / 10];
}

struct summary summarise(double *samples, size_t count)
{
    const double middle = median(samples, count);
    size_t rank = median_interval_rank(count);
    return (struct summary){
        .median = middle,
        .minimum = samples[0],
        .low = samples[rank - 1],
        .high = samples[count - rank],
    };
}

/* A disturbance that lasts for most of a case leaves a narrow interval around the wrong value;
 * the minimum gives it away. */
bool is_noisy(const struct summary *summary)
{
    return summary->high - summary->low > NOISY_INTERVAL_WIDTH * summary->median ||
           summary->median - summary->minimum > NOISY_MEDIAN_EXCESS * summary->minimum;
}

/* Newcombe's "square and add" (1998), which keeps the skew of each interval: the difference is too
 * high when a is too high or b too low, and the two errors add as variances do. */
struct estimate difference(struct estimate a, struct estimate b)
{
    const double value = a.value - b.value;
    return (struct estimate){value, value - hypot(a.value - a.low, b.high - b.value),
                             value + hypot(a.high - a.value, b.value - b.low)};
}

/* Bonferroni's inequality: each interval may miss with 1/count of the probability. */
double simultaneous_widening(size_t count)
{
    return normal_quantile(TAIL_PROBABILITY / (double)count) / normal_quantile(TAIL_PROBABILITY);
}

/* Bisection on the upper tail, which is 0 in double precision from 40 on. */
double normal_quantile(double p)
{
    const double tail = fmin(p, 1 - p);
    double low = 0, high = 40;
    for (int i = 0; i < 64; i++) {
        const double middle = (low + high) / 2;
        if (erfc(middle / M_SQRT2) / 2 > tail) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return p < 0.5 ? -low : low;
}
