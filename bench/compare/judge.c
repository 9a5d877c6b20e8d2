/* Decides which changes between two saved files are beyond both threshold and noise.
 *
 * Some of a change in time may be the machine's doing. The rivals' code is the same in both runs,
 * so their changes show how much. The constants are empirical: scripts/calibrate-gate shows what
 * they give on a machine. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "compare/comparison.h"

/* ---- The machine's part ---- */

/* Logarithms of the factors by which the machine may have raised a case's median and minimum. */
struct excuse {
    double median, minimum;
};

/* How much more than its rivals tmath may be slowed: a neighbour on the same core does not slow all
 * code alike. */
static const double SENSITIVITY = 1.25;
/* The factor that sharing a core costs at most. A median beyond it was interrupted, which says
 * nothing of the other contenders. */
static const double MOST_SHARING = 2;
/* A run also puts each contender's code and data in other places, which can move it alone. The
 * allowance is this multiple of the variation that the runs show, up to a factor. */
static const double MARGIN = 1.5;
static const double MOST_ALLOWED = 1.2, MOST_ALLOWED_WITHOUT_RIVALS = 2.1;

/* Whether a change can only be the machine's doing: that of a rival whose version is unchanged. */
static bool is_yardstick(const struct change *change)
{
    const char *old = change->old.version, *new = change->new.version;
    return row_is_rival(&change->new) &&
           (old[0] == '\0' || new[0] == '\0' || strcmp(old, new) == 0);
}

/* The logarithms of the rivals' changes. */
struct shifts {
    double *of_medians, *of_minima;
    size_t count;
};

static struct shifts shifts_of(const struct change *changes, size_t count)
{
    struct shifts shifts = {allocate(count, sizeof(double)), allocate(count, sizeof(double)), 0};
    for (const struct change *change = changes; change < changes + count; change++) {
        if (is_yardstick(change)) {
            shifts.of_medians[shifts.count] =
                log(change->new.measured.median_ns / change->old.measured.median_ns);
            shifts.of_minima[shifts.count++] =
                log(change->new.measured.min_ns / change->old.measured.min_ns);
        }
    }
    return shifts;
}

static void free_shifts(struct shifts shifts)
{
    free(shifts.of_medians);
    free(shifts.of_minima);
}

/* Gives the changes of one case the ratio of its rivals, if it has any. Returns the greatest shift
 * of their minima. */
static double follow_rivals(struct change *changes, struct excuse *excuses, size_t count)
{
    const struct shifts shifts = shifts_of(changes, count);
    double greatest = 0;
    if (shifts.count > 0) {
        const double of_median = median(shifts.of_medians, shifts.count);
        const double of_minimum = median(shifts.of_minima, shifts.count);
        greatest = shifts.of_minima[shifts.count - 1];
        for (size_t i = 0; i < count; i++) {
            changes[i].rivals_ratio = exp(of_median);
            excuses[i].median = SENSITIVITY * fmax(0, fmin(of_median, log(MOST_SHARING)));
            excuses[i].minimum = SENSITIVITY * fmax(0, of_minimum);
        }
    }
    free_shifts(shifts);
    return greatest;
}

/* Finds the excuses from the rivals' changes. A case without rivals may have met the worst that any
 * rival did, up to a shared core on top of the rivals' usual change. The variation is the width of
 * the middle four fifths of the rivals' changes. */
static void excuse_by_rivals(struct comparison *comparison, struct shifts all,
                             struct excuse *excuses)
{
    struct change *changes = comparison->changes;
    double worst = 0;
    for (size_t start = 0, end = 0; start < comparison->count; start = end) {
        while (end < comparison->count &&
               compare_cases(&changes[start].new.key, &changes[end].new.key) == 0) {
            end++;
        }
        worst = fmax(worst, follow_rivals(changes + start, excuses + start, end - start));
    }
    worst =
        fmin(worst, SENSITIVITY * (log(MOST_SHARING) + fmax(0, median(all.of_minima, all.count))));
    const double allowance =
        fmin(MARGIN * interdecile_range(all.of_medians, all.count), log(MOST_ALLOWED));
    comparison->allowance = expm1(allowance);
    for (size_t i = 0; i < comparison->count; i++) {
        const struct excuse own =
            changes[i].rivals_ratio > 0 ? excuses[i] : (struct excuse){worst, worst};
        excuses[i] = (struct excuse){own.median + allowance, own.minimum + allowance};
    }
}

/* Finds the excuses where there are no rivals. The only sign of a disturbance is then a median
 * above its minimum. The variation is the greatest such gap in any other row, as a row cannot
 * excuse itself. */
static void excuse_by_gaps(struct comparison *comparison, struct excuse *excuses)
{
    double first = 0, second = 0;
    size_t widest = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct row *row = &comparison->changes[i].new;
        const double gap = fmin(MARGIN * log(row->measured.median_ns / row->measured.min_ns),
                                log(MOST_ALLOWED_WITHOUT_RIVALS));
        widest = gap > first ? i : widest;
        second = fmax(second, fmin(first, gap));
        first = fmax(first, gap);
    }
    comparison->allowance = expm1(comparison->count > 1 ? first : 0);
    for (size_t i = 0; i < comparison->count; i++) {
        excuses[i].median = excuses[i].minimum = i == widest ? second : first;
    }
}

/* Sets each change's rivals_ratio, and the comparison's allowance. Returns a new array with each
 * change's excuse for being slower in NEW, the allowance included. */
static struct excuse *find_excuses(struct comparison *comparison)
{
    struct excuse *excuses = allocate(comparison->count, sizeof *excuses);
    const struct shifts all = shifts_of(comparison->changes, comparison->count);
    if (all.count > 0) {
        excuse_by_rivals(comparison, all, excuses);
    } else {
        excuse_by_gaps(comparison, excuses);
    }
    free_shifts(all);
    return excuses;
}

/* ---- Verdicts ---- */

/* How well instruction counts repeat. It is a bound, so the number of cases does not widen it. */
static const double COUNT_NOISE = 0.001;

/* A median that has risen by this factor, beyond all excuses, fails whatever the fastest sample. */
static const double GROSS_RISE = 4;

static struct estimate log_time(const struct measurement *measured)
{
    return (struct estimate){log(measured->median_ns), log(measured->ci_low_ns),
                             log(measured->ci_high_ns)};
}

/* The logarithm of a's figure over b's. */
static struct estimate log_ratio(const struct measurement *a, const struct measurement *b,
                                 enum basis basis)
{
    if (basis == BASIS_SAVED_COUNTS) {
        const double value = log(a->instructions / b->instructions);
        return (struct estimate){value, value - log1p(COUNT_NOISE), value + log1p(COUNT_NOISE)};
    }
    return difference(log_time(a), log_time(b));
}

/* The least that the median has risen by: the end of its widened interval or, if one stray sample
 * has stretched that, the distance by which every new sample lies above the old median. */
static double rise_of_median(const struct change *change, double widening)
{
    const struct estimate ratio =
        log_ratio(&change->new.measured, &change->old.measured, BASIS_SAVED_TIMES);
    return fmax(ratio.value - widening * (ratio.value - ratio.low),
                log(change->new.measured.min_ns / change->old.measured.median_ns));
}

/* The logarithm of the fastest sample's rise. A busy machine can shift a median with its whole
 * interval, but only slower code shifts the fastest sample too. In a noisy row only that sample can
 * be trusted, so it is set against the other side's median. */
static double rise_of_minimum(const struct change *change)
{
    const struct measurement *old = &change->old.measured, *new = &change->new.measured;
    return log(new->min_ns / (new->noisy > 0 ? old->median_ns : old->min_ns));
}

/* The logarithm of the slowdown that the machine cannot account for. Median and minimum must both
 * show it, unless the median's rise is gross. */
static double rise_in_time(const struct change *change, struct excuse excuse, double widening)
{
    const double of_median = rise_of_median(change, widening) - excuse.median;
    const double of_minimum = rise_of_minimum(change) - excuse.minimum;
    const double excess = of_median - fmax(0, excuse.minimum - excuse.median);
    return excess > log(GROSS_RISE) ? excess : fmin(of_median, of_minimum);
}

/* Gives `verdict` to each of tmath's changes that is slower in NEW. With the sides exchanged, this
 * finds the faster ones. */
static void mark_slower(struct comparison *comparison, enum verdict verdict)
{
    const double tolerated = log1p(comparison->threshold);
    const double widening = simultaneous_widening(score_of(comparison).ours);
    struct excuse *excuses =
        comparison->basis == BASIS_SAVED_TIMES ? find_excuses(comparison) : NULL;
    for (size_t i = 0; i < comparison->count; i++) {
        struct change *change = &comparison->changes[i];
        const double rise =
            excuses == NULL
                ? log_ratio(&change->new.measured, &change->old.measured, comparison->basis).low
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
        const struct estimate ratio =
            log_ratio(&change->new.measured, &change->old.measured, comparison->basis);
        change->ratio = exp(ratio.value);
        change->low = exp(ratio.low);
        change->high = exp(ratio.high);
        change->looks = 1;
        change->verdict = row_is_rival(&change->new) ? VERDICT_RIVAL : change->verdict;
        /* A loss against the rivals raises doubt, even where a faster machine hides it. */
        const double against_rivals =
            change->ratio / (change->rivals_ratio > 0 ? change->rivals_ratio : 1);
        change->is_in_doubt =
            change->verdict == VERDICT_WITHIN && against_rivals > 1 + comparison->threshold;
    }
}
