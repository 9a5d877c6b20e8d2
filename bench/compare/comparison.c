#include "compare/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/phrase.h"

double compared_figure(const struct measurement *measured, enum basis basis)
{
    return basis == BASIS_SAVED_COUNTS ? measured->instructions : measured->median_ns;
}

void add_pair(struct comparison *comparison, const struct row *old, const struct row *new)
{
    if (old != NULL && new != NULL) {
        APPEND(comparison->changes, comparison->count, (struct change){.old = *old, .new = *new});
    } else if (old != NULL || new != NULL) {
        struct unmatched *only = &comparison->only[old != NULL ? OLD : NEW];
        APPEND(only->rows, only->count, old != NULL ? *old : *new);
    }
}

struct score score_of(const struct comparison *comparison)
{
    struct score score = {0};
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        score.ours += !row_is_rival(&change->new);
        score.slower += change->verdict == VERDICT_SLOWER;
        score.faster += change->verdict == VERDICT_FASTER;
        score.in_doubt += change->is_in_doubt;
    }
    for (size_t i = 0; i < comparison->only[OLD].count; i++) {
        score.missing += !row_is_rival(&comparison->only[OLD].rows[i]);
    }
    score.fails = score.slower > 0 || (score.missing > 0 && !comparison->allows_missing);
    return score;
}

void free_comparison(struct comparison *comparison)
{
    free(comparison->changes);
    free(comparison->only[OLD].rows);
    free(comparison->only[NEW].rows);
}

/* The geometric mean of tmath's changes or of the rivals'; NAN if there are none. A disturbance
 * moves many cases the same way, so their errors are not taken to cancel: the ends of the interval
 * are the means of their ends. */
static struct estimate geometric_mean(const struct comparison *comparison, bool of_rivals)
{
    struct estimate sum = {0};
    double count = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        if ((change->verdict == VERDICT_RIVAL) == of_rivals) {
            sum.value += log(change->ratio);
            sum.low += log(change->low);
            sum.high += log(change->high);
            count++;
        }
    }
    if (count == 0) {
        return (struct estimate){NAN, NAN, NAN};
    }
    return (struct estimate){exp(sum.value / count), exp(sum.low / count), exp(sum.high / count)};
}

/* ---- Origins ---- */

/* The text of a column if all of tmath's rows on one side agree on it; else "". */
static const char *common_fact(const struct comparison *comparison, enum side side,
                               const char *column)
{
    const char *fact = NULL;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        if (change->verdict != VERDICT_RIVAL) {
            const char *text =
                row_text(side == NEW ? &change->new : &change->old, column_of(column));
            fact = fact == NULL || strcmp(fact, text) == 0 ? text : "";
        }
    }
    /* The rows of two builds describe the program that timed them, not the builds. */
    return fact != NULL && comparison->basis != BASIS_BUILDS ? fact : "";
}

static struct origin find_origin(const struct comparison *comparison, enum side side)
{
    return (struct origin){
        .name = as_utf8(comparison->names[side]),
        .commit = common_fact(comparison, side, "commit"),
        .label = common_fact(comparison, side, "label"),
        .date = common_fact(comparison, side, "date"),
    };
}

/* ---- Warnings ---- */

#define WARN(overview, ...)                                                                        \
    APPEND((overview)->warnings, (overview)->warning_count, phrase(__VA_ARGS__))

static const char *or_unknown(const char *fact)
{
    return fact[0] != '\0' ? fact : "not recorded";
}

static void warn_of_difference(struct overview *overview, const char *noun, const char *name)
{
    const struct column *column = column_of(name);
    const char *old = "", *new = "";
    size_t count = 0;
    for (size_t i = 0; i < overview->comparison->count; i++) {
        const struct change *change = &overview->comparison->changes[i];
        if (change->verdict != VERDICT_RIVAL &&
            compare_fields(&change->old, &change->new, column) != 0) {
            old = row_text(&change->old, column);
            new = row_text(&change->new, column);
            count++;
        }
    }
    if (count > 0) {
        WARN(overview, "the %s differs in %zu of %zu cases: %s → %s", noun, count,
             overview->score.ours, or_unknown(old), or_unknown(new));
    }
}

/* Warns if both sides are one run, as when a history holds no run but the new one. */
static void warn_of_same_run(struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    bool is_same = comparison->basis != BASIS_BUILDS;
    for (size_t i = 0; i < comparison->count && is_same; i++) {
        const struct change *change = &comparison->changes[i];
        is_same = change->ratio == 1 && strcmp(change->old.run.date, change->new.run.date) == 0;
    }
    if (is_same) {
        WARN(overview, "both sides hold the same run, so no change can show");
    } else if (comparison->skips_own_run) {
        WARN(overview, "%s already holds the new run, which is compared with the run before",
             overview->origins[OLD].name);
    }
}

static void warn_of_pace(struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    const struct estimate rivals = geometric_mean(comparison, true);
    if (comparison->basis == BASIS_SAVED_TIMES && (rivals.low > 1 || rivals.high < 1) &&
        fabs(log(rivals.value)) > log1p(comparison->threshold)) {
        WARN(overview,
             "the rivals' times moved by %+.1f%%, so the machine's speed may "
             "have changed; compare --builds does not depend on it",
             100 * (rivals.value - 1));
    }
}

static void find_warnings(struct overview *overview)
{
    const struct comparison *comparison = overview->comparison;
    warn_of_difference(overview, "CPU", "cpu");
    warn_of_difference(overview, "kernel", "kernel");
    warn_of_difference(overview, "compiler", "compiler");
    warn_of_difference(overview, "seed", "seed");
    for (enum side side = OLD; side < SIDES; side++) {
        if (comparison->superseded[side] > 0) {
            WARN(overview,
                 "%s holds several runs: the latest that fits counts for each case "
                 "(other rows left out: %zu)",
                 overview->origins[side].name, comparison->superseded[side]);
        }
    }
    if (comparison->of_other_kind > 0) {
        const bool counts = comparison->basis == BASIS_SAVED_COUNTS;
        WARN(overview,
             "times and instruction counts are mixed: the %s are "
             "compared (other rows left out: %zu)",
             counts ? "counts" : "times", comparison->of_other_kind);
    }
    if (comparison->only[OLD].count + comparison->only[NEW].count > 0) {
        WARN(overview, "rows on one side only are not compared: %zu old, %zu new",
             comparison->only[OLD].count, comparison->only[NEW].count);
    }
    if (overview->score.missing > 0 && !comparison->allows_missing) {
        WARN(overview, "a case that only the old side has timed fails the "
                       "comparison, unless --allow-missing is given");
    }
    warn_of_same_run(overview);
    warn_of_pace(overview);
}

struct overview overview_of(const struct comparison *comparison)
{
    struct overview overview = {
        .comparison = comparison,
        .origins = {find_origin(comparison, OLD), find_origin(comparison, NEW)},
        .score = score_of(comparison),
        .mean = geometric_mean(comparison, false),
    };
    find_warnings(&overview);
    return overview;
}
