#include "compare/judge.h"

#include <math.h>
#include <stdlib.h>

#include "base/stats.h"
#include "compare/pace.h"

/* How well instruction counts repeat. It is a bound, so the number of cases does not widen it. */
static const double COUNT_NOISE = 0.001;

/* A median that has risen by this factor, beyond all excuses, fails whatever the fastest sample. */
static const double GROSS_RISE = 4;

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

/* The least that the median has risen by: the end of its widened interval or, if one stray sample
 * has stretched that, the distance by which every new sample lies above the old median. */
static double rise_of_median(const struct change *change, double widening)
{
    const struct estimate ratio = log_ratio(&change->new, &change->old, SOURCE_SAVED_TIMES);
    return fmax(ratio.value - widening * (ratio.value - ratio.low),
                log(change->new.min_ns / change->old.median_ns));
}

/* A busy machine only adds time, and can shift a median with its whole interval. Slower code
 * shifts the fastest sample too. Of a noisy row nothing but that sample can be trusted, so it has
 * to stand against the other's median. */
static double rise_of_minimum(const struct change *change)
{
    const struct row *old = &change->old, *new = &change->new;
    return log(new->min_ns / (new->noisy > 0 ? old->median_ns : old->min_ns));
}

static double rise_in_time(const struct change *change, struct excuse excuse, double widening)
{
    const double of_median = rise_of_median(change, widening) - excuse.median;
    const double of_minimum = rise_of_minimum(change) - excuse.minimum;
    const double excess = of_median - fmax(0, excuse.minimum - excuse.median);
    return excess > log(GROSS_RISE) ? excess : fmin(of_median, of_minimum);
}

/* Gives the verdict to each of tmath's changes that is slower in NEW. */
static void mark_slower(struct comparison *comparison, enum verdict verdict)
{
    const double tolerated = log1p(comparison->threshold);
    const double widening = simultaneous_widening(count_our_changes(comparison));
    struct excuse *excuses =
        comparison->source == SOURCE_SAVED_TIMES ? find_excuses(comparison) : NULL;
    for (size_t i = 0; i < comparison->count; i++) {
        struct change *change = &comparison->changes[i];
        const double rise = excuses == NULL
                                ? log_ratio(&change->new, &change->old, comparison->source).low
                                : rise_in_time(change, excuses[i], widening);
        if (!row_is_rival(&change->new) && rise > tolerated) {
            change->verdict = verdict;
        }
    }
    free(excuses);
}

static void exchange_sides(struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->count; i++) {
        struct change *change = &comparison->changes[i];
        const struct row old = change->old;
        change->old = change->new;
        change->new = old;
    }
}

void judge_changes(struct comparison *comparison)
{
    exchange_sides(comparison);
    mark_slower(comparison, VERDICT_FASTER);
    exchange_sides(comparison);
    mark_slower(comparison, VERDICT_SLOWER);

    for (size_t i = 0; i < comparison->count; i++) {
        struct change *change = &comparison->changes[i];
        const struct estimate ratio = log_ratio(&change->new, &change->old, comparison->source);
        change->ratio = exp(ratio.value);
        change->low = exp(ratio.low);
        change->high = exp(ratio.high);
        change->measurements = 1;
        change->verdict = row_is_rival(&change->new) ? VERDICT_CONTEXT : change->verdict;
        /* Against its rivals, a case can also have lost what a faster machine gave back. */
        const double against_rivals = change->ratio / (change->pace > 0 ? change->pace : 1);
        change->is_in_doubt =
            change->verdict == VERDICT_WITHIN && against_rivals > 1 + comparison->threshold;
    }
}
