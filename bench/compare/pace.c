/* The constants are empirical: scripts/calibrate-gate shows what they give on a machine. */
#include "compare/pace.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/stats.h"

/* A neighbour on the same core does not slow all code alike, and tmath may feel it more. */
static const double SENSITIVITY = 1.25;
/* Sharing a core costs about this factor. A median beyond it has been interrupted, which says
 * nothing of the other contenders. */
static const double MOST_SHARING = 2;
/* A run also puts each contender's code and data in other places, which can move it alone. The
 * allowance is this multiple of the variation that the runs show, up to a factor. */
static const double MARGIN = 1.5;
static const double MOST_ALLOWED = 1.2, MOST_ALLOWED_WITHOUT_RIVALS = 2.1;

/* Another version of a rival is other code. */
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
            shifts.of_medians[shifts.count] = log(change->new.median_ns / change->old.median_ns);
            shifts.of_minima[shifts.count++] = log(change->new.min_ns / change->old.min_ns);
        }
    }
    return shifts;
}

static void free_shifts(struct shifts shifts)
{
    free(shifts.of_medians);
    free(shifts.of_minima);
}

/* Gives the changes of one case the pace of its rivals, if it has any. Returns the greatest shift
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
            changes[i].pace = exp(of_median);
            excuses[i].median = SENSITIVITY * fmax(0, fmin(of_median, log(MOST_SHARING)));
            excuses[i].minimum = SENSITIVITY * fmax(0, of_minimum);
        }
    }
    free_shifts(shifts);
    return greatest;
}

/* A case without rivals may have met the worst that any rival did, up to a shared core on top of
 * the rivals' usual change. The variation is the width of the middle four fifths of the rivals'
 * changes. */
static void excuse_by_rivals(struct comparison *comparison, struct shifts all,
                             struct excuse *excuses)
{
    struct change *changes = comparison->changes;
    double worst = 0;
    for (size_t start = 0, end = 0; start < comparison->count; start = end) {
        while (end < comparison->count &&
               compare_cases(&changes[start].new, &changes[end].new) == 0) {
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
        const struct excuse own = changes[i].pace > 0 ? excuses[i] : (struct excuse){worst, worst};
        excuses[i] = (struct excuse){own.median + allowance, own.minimum + allowance};
    }
}

/* Without rivals, the only sign of the machine's changes is a median that stands above its minimum.
 * The greatest such gap in any other row is the variation: a row cannot excuse itself. */
static void excuse_by_gaps(struct comparison *comparison, struct excuse *excuses)
{
    double first = 0, second = 0;
    size_t widest = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct row *row = &comparison->changes[i].new;
        const double gap =
            fmin(MARGIN * log(row->median_ns / row->min_ns), log(MOST_ALLOWED_WITHOUT_RIVALS));
        widest = gap > first ? i : widest;
        second = fmax(second, fmin(first, gap));
        first = fmax(first, gap);
    }
    comparison->allowance = expm1(comparison->count > 1 ? first : 0);
    for (size_t i = 0; i < comparison->count; i++) {
        excuses[i].median = excuses[i].minimum = i == widest ? second : first;
    }
}

struct excuse *find_excuses(struct comparison *comparison)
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
