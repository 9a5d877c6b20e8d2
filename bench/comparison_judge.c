#include "comparison_judge.h"

#include <math.h>

#include "stats.h"

/* How well instruction counts repeat. It is a bound, so the number of cases does not widen it. */
static const double COUNT_NOISE = 0.001;

size_t count_our_changes(const struct comparison *comparison)
{
    size_t count = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        count += !row_is_rival(&comparison->changes[i].new);
    }
    return count;
}

static struct estimate log_time(const struct row *row)
{
    return (struct estimate){log(row->median_ns), log(row->ci_low_ns), log(row->ci_high_ns)};
}

/* The logarithm of a's figure over b's. */
static struct estimate log_ratio(const struct row *a, const struct row *b, enum source source)
{
    if (source == SOURCE_SAVED_COUNTS) {
        const double value = log(a->instructions / b->instructions);
        return (struct estimate){value, value - log1p(COUNT_NOISE), value + log1p(COUNT_NOISE)};
    }
    return difference(log_time(a), log_time(b));
}

/* A busy machine only adds time, and can shift a median with its whole interval. Slower code
 * shifts the fastest sample too. Of a noisy row nothing but that sample can be trusted, so it has
 * to stand against the other's median. */
static bool minimum_is_slower(const struct row *a, const struct row *b, double threshold)
{
    return a->min_ns > (a->noisy > 0 ? b->median_ns : b->min_ns) * (1 + threshold);
}

static bool is_slower(const struct row *a, const struct row *b, const struct comparison *comparison,
                      double widening)
{
    const struct estimate ratio = log_ratio(a, b, comparison->source);
    const double tolerated = log1p(comparison->threshold);
    if (comparison->source == SOURCE_SAVED_COUNTS) {
        return ratio.low > tolerated;
    }
    return ratio.value - widening * (ratio.value - ratio.low) > tolerated &&
           minimum_is_slower(a, b, comparison->threshold);
}

void judge_changes(struct comparison *comparison)
{
    const double widening = simultaneous_widening(count_our_changes(comparison));
    for (size_t i = 0; i < comparison->count; i++) {
        struct change *change = &comparison->changes[i];
        const struct row *old = &change->old, *new = &change->new;
        const struct estimate ratio = log_ratio(new, old, comparison->source);
        change->ratio = exp(ratio.value);
        change->low = exp(ratio.low);
        change->high = exp(ratio.high);
        change->measurements = 1;
        change->verdict = row_is_rival(new)                           ? VERDICT_CONTEXT
                          : is_slower(new, old, comparison, widening) ? VERDICT_SLOWER
                          : is_slower(old, new, comparison, widening) ? VERDICT_FASTER
                                                                      : VERDICT_WITHIN;
    }
}
