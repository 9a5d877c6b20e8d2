/* A trial loads new copies of both builds and new workspaces, and times each case briefly. Trials
 * are independent in where code and data lie, and a case's trials are spread over the whole look.
 */
#include "compare_builds.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

#include "build.h"
#include "gate.h"
#include "lineup_check.h"
#include "progress.h"
#include "run_facts.h"
#include "sampler.h"
#include "sweep.h"
#include "trial.h"

enum side { OLD, NEW, SIDES };

static const double DEFAULT_THRESHOLD = 0.02;

/* One contender of one case, in both builds. Duel i gives the comparison's change i. */
struct duel {
    const struct bench_case *bench_case;
    size_t place; /* among a build's contenders */
    bool is_open; /* to be measured in this look */
    double ratios[MAX_TRIALS], old_ns[MAX_TRIALS];
};

struct match {
    const struct options *options;
    struct sweep sweep;
    struct run_facts facts;
    struct build builds[SIDES];
    enum side first; /* to be loaded */
    struct duel *duels;
    struct comparison comparison;
};

static void load_builds(struct match *match, enum side first)
{
    match->first = first;
    build_load(&match->builds[first]);
    build_load(&match->builds[!first]);
}

static void unload_builds(struct match *match)
{
    build_unload(&match->builds[OLD]);
    build_unload(&match->builds[NEW]);
}

/* Unless kernels are named, each build has its own best, so that losing one shows as slowness. */
static void line_up(const struct match *match, const struct bench_case *bench_case,
                    struct lineup *lineup)
{
    const struct options *options = match->options;
    bool kernels_are_named =
        options->given.kernel || (options->suite != NULL && options->suite->has_every_kernel);
    struct selection selection = match->sweep.selection;
    selection.libraries = 0;
    struct bench_case own_case = *bench_case;
    own_case.omitted_kernels = kernels_are_named ? own_case.omitted_kernels : 0;
    lineup_init(lineup, &own_case, &selection, options->seed);
    for (size_t turn = 0; turn < SIDES; turn++) {
        const struct build *build = &match->builds[(match->first + turn) % SIDES];
        selection.kernels = kernels_are_named ? selection.kernels : 1U << build->best_kernel;
        lineup_add(lineup, &build->library, &selection);
    }
}

static struct contender *contender_of(const struct match *match, const struct lineup *lineup,
                                      enum side side, size_t place)
{
    return &lineup->contenders[place + (side == match->first ? 0 : lineup->count / SIDES)];
}

static void add_row(struct row **rows, size_t *count, struct row row)
{
    *rows = grow(*rows, *count, sizeof **rows);
    (*rows)[(*count)++] = row;
}

static void add_duel(struct match *match, const struct bench_case *bench_case,
                     const struct lineup *lineup, size_t place)
{
    struct comparison *comparison = &match->comparison;
    struct row rows[SIDES];
    bool runs[SIDES];
    for (enum side side = OLD; side < SIDES; side++) {
        const struct contender *contender = contender_of(match, lineup, side, place);
        rows[side] = contender_row(&match->facts, bench_case, contender);
        rows[side].version = match->builds[side].version;
        runs[side] = contender->absent == NULL;
    }
    if (runs[OLD] && runs[NEW]) {
        size_t i = comparison->count++;
        comparison->changes = grow(comparison->changes, i, sizeof *comparison->changes);
        comparison->changes[i] = (struct change){.old = rows[OLD], .new = rows[NEW]};
        match->duels = grow(match->duels, i, sizeof *match->duels);
        match->duels[i] = (struct duel){bench_case, place, .is_open = true};
    } else if (runs[OLD]) {
        add_row(&comparison->only_old, &comparison->only_old_count, rows[OLD]);
    } else if (runs[NEW]) {
        add_row(&comparison->only_new, &comparison->only_new_count, rows[NEW]);
    }
}

/* Checks that the builds agree in every case, and lists what both can run. */
static bool arrange_duels(struct match *match)
{
    bool agree = true;
    load_builds(match, OLD);
    for (size_t i = 0; i < match->sweep.count && agree; i++) {
        const struct bench_case *bench_case = &match->sweep.cases[i];
        if (bench_case->op == OP_EXIT_RATE) {
            continue;
        }
        struct lineup lineup;
        line_up(match, bench_case, &lineup);
        try_risky_contenders(&lineup, match->sweep.budget);
        agree = lineup_verify(&lineup) && lineup_count(&lineup);
        for (size_t place = 0; place < lineup.count / SIDES; place++) {
            add_duel(match, bench_case, &lineup, place);
        }
        lineup_clear(&lineup);
    }
    unload_builds(match);
    return agree;
}

static bool time_duel(const struct match *match, struct duel *duel, size_t trial)
{
    struct lineup lineup;
    line_up(match, duel->bench_case, &lineup);
    struct contender *old = contender_of(match, &lineup, OLD, duel->place);
    struct contender *new = contender_of(match, &lineup, NEW, duel->place);
    bool timed = sample_pair(old, new, match->sweep.budget / FIRST_TRIALS, &duel->ratios[trial]);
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
        warnx("%s and %s can run no case in common", match->builds[OLD].path,
              match->builds[NEW].path);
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
                           isnan(options->threshold) ? DEFAULT_THRESHOLD : options->threshold},
    };
    build_open(&match.builds[OLD], options->files[OLD]);
    build_open(&match.builds[NEW], options->files[NEW]);
    run_facts_init(&match.facts, options);

    enum status status = decide(&match);

    run_facts_clear(&match.facts);
    build_close(&match.builds[OLD]);
    build_close(&match.builds[NEW]);
    free(match.comparison.changes);
    free(match.comparison.only_old);
    free(match.comparison.only_new);
    free(match.duels);
    free(match.sweep.cases);
    return status;
}
