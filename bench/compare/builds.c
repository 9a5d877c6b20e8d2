/* A trial loads new copies of both builds and new workspaces, and times each case briefly. Trials
 * are independent in where code and data lie, and a case's trials are spread over the whole look.
 */
#include "compare/builds.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

#include "base/progress.h"
#include "compare/duels.h"
#include "race/sampler.h"

static const double DEFAULT_THRESHOLD = 0.02;

static bool time_duel(const struct match *match, struct duel *duel, size_t trial)
{
    struct lineup lineup;
    line_up(match, &duel->bout, &lineup);
    struct contender *old = contender_of(match, &lineup, OLD, duel->place);
    struct contender *new = contender_of(match, &lineup, NEW, duel->place);
    /* Whatever it costs to be sampled first, each build pays it in half of the trials. */
    const bool old_leads = trial / 2 % 2 == 0;
    double ratio = 1;
    bool timed = sample_pair(old_leads ? old : new, old_leads ? new : old,
                             duel->budget / FIRST_TRIALS, &ratio);
    duel->ratios[trial] = old_leads ? ratio : 1 / ratio;
    duel->old_ns[trial] = old->ns.median;
    lineup_clear(&lineup);
    return timed;
}

static bool run_trial(struct match *match, size_t trial)
{
    bool timed = true;
    load_builds(match, trial % 2 == 0 ? OLD : NEW);
    for (size_t i = 0; i < match->comparison.count && timed; i++) {
        timed = !match->duels[i].is_open || time_duel(match, &match->duels[i], trial);
    }
    unload_builds(match);
    return timed;
}

/* True if a duel stays open. */
static bool judge_duels(struct match *match, int look, size_t trials)
{
    const struct comparison *comparison = &match->comparison;
    bool has_suspects = false;
    for (size_t i = 0; i < comparison->count; i++) {
        struct duel *duel = &match->duels[i];
        struct change *change = &comparison->changes[i];
        if (duel->is_open) {
            duel->is_open = judge_trials(change, duel->ratios, trials, look, comparison->threshold,
                                         comparison->count);
            has_suspects |= duel->is_open;
            /* The two medians may come from moments of different pace; the ratio does not. */
            change->old.median_ns = median(duel->old_ns, trials);
            change->new.median_ns = change->old.median_ns * change->ratio;
        }
    }
    return has_suspects;
}

static bool take_looks(struct match *match)
{
    bool timed = true, goes_on = true;
    for (int look = 1; goes_on; look++) {
        size_t trials = (size_t)FIRST_TRIALS << (look - 1);
        for (size_t trial = 0; trial < trials && timed; trial++) {
            progress_step("trial", look == 1 ? "every case" : "the suspects", trial, trials);
            timed = run_trial(match, trial);
        }
        goes_on = timed && judge_duels(match, look, trials);
    }
    progress_hide();
    return timed;
}

static enum status decide(struct match *match)
{
    if (!arrange_duels(match)) {
        warnx("no times are compared, since the builds' answers differ");
        return STATUS_WRONG;
    }
    if (match->comparison.count == 0) {
        warnx("%s and %s can run no case in common (only the old: %zu, only the new: %zu)",
              match->builds[OLD].path, match->builds[NEW].path, match->comparison.only_old_count,
              match->comparison.only_new_count);
        return STATUS_TROUBLE;
    }
    const int format = match->options->format;
    return take_looks(match) ? report_comparison(&match->comparison, (enum format)format)
                             : STATUS_WRONG;
}

enum status compare_builds(const struct options *options)
{
    struct match match = {
        .options = options,
        .sweep = plan_sweep(options),
        .comparison = {SOURCE_BUILDS, options->files[OLD], options->files[NEW],
                       .threshold =
                           isnan(options->threshold) ? DEFAULT_THRESHOLD : options->threshold,
                       .allows_missing = options->allows_missing},
    };
    if (options->cases != NULL) {
        results_load(&match.listed, &options->cases, 1);
    }
    build_open(&match.builds[OLD], options->files[OLD]);
    build_open(&match.builds[NEW], options->files[NEW]);
    run_facts_init(&match.facts, options);

    enum status status = decide(&match);

    run_facts_clear(&match.facts);
    build_close(&match.builds[OLD]);
    build_close(&match.builds[NEW]);
    free_comparison(&match.comparison);
    results_free(&match.listed);
    free(match.duels);
    free(match.sweep.cases);
    return status;
}
