#include "gate.h"

#include <math.h>

#include "stats.h"

/* The most that a comparison may risk failing a build that is within the threshold in every case.
 * Bonferroni's rule shares it among the cases, and among the looks that can fail one. */
static const double FALSE_ALARM_CHANCE = 0.05;

double sign_test(size_t heads, size_t count)
{
    double term = ldexp(1, -(int)count), chance = 0;
    for (size_t tails = 0; tails + heads <= count; tails++) {
        chance += term;
        term *= (double)(count - tails) / (double)(tails + 1);
    }
    return chance;
}

bool judge_trials(struct change *change, double *ratios, size_t count, int look, double threshold,
                  size_t case_count)
{
    const double limit = 1 + threshold;
    const struct summary summary = summarise(ratios, count);
    change->ratio = summary.median;
    change->low = summary.low;
    change->high = summary.high;
    change->measurements = look;

    size_t over = 0;
    for (size_t i = 0; i < count; i++) {
        over += ratios[i] > limit;
    }
    double share = FALSE_ALARM_CHANCE / ((double)case_count * (MAX_LOOKS - 1));
    if (look > 1 && sign_test(over, count) <= share) {
        change->verdict = VERDICT_SLOWER;
        return false;
    }
    change->verdict = summary.high * limit < 1 ? VERDICT_FASTER : VERDICT_WITHIN;
    return summary.high > limit && look < MAX_LOOKS;
}
