#include <math.h>

#include "compare/comparison.h"

/* The most that a comparison may risk failing a build that is within the threshold in every case.
 * Bonferroni's rule shares it among the cases, and among the looks that can fail one. It is half of
 * 1 in 100, which leaves the other half to the cases that fail in doubt. */
static const double FALSE_ALARM_CHANCE = 0.005;
/* The least slowdown that fails a case in doubt. Twice a threshold near 0 would be less than a
 * median's own noise. */
static const double LEAST_FAILING_DOUBT = 0.02;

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
    change->looks = look;
    change->is_in_doubt = false;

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
    const bool is_suspect = summary.high > limit;
    if (is_suspect && look == MAX_LOOKS) {
        change->is_in_doubt = true;
        if (summary.median > 1 + fmax(2 * threshold, LEAST_FAILING_DOUBT)) {
            change->verdict = VERDICT_SLOWER;
        }
    }
    return is_suspect && look < MAX_LOOKS;
}
