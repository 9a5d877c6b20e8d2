#include "compare/duels.h"

#include <math.h>
#include <string.h>

#include "base/names.h"
#include "compare/order.h"
#include "race/lineup_check.h"
#include "race/trial.h"

void load_builds(struct match *match, enum build_side first)
{
    match->first = first;
    build_load(&match->builds[first]);
    build_load(&match->builds[!first]);
}

void unload_builds(struct match *match)
{
    build_unload(&match->builds[OLD]);
    build_unload(&match->builds[NEW]);
}

void line_up(const struct match *match, const struct bout *bout, struct lineup *lineup)
{
    struct selection selection = bout->selection;
    selection.libraries = 0;
    lineup_init(lineup, &bout->bench_case, &selection, match->options->seed);
    for (size_t turn = 0; turn < SIDES; turn++) {
        const size_t side = (match->first + turn) % SIDES;
        selection.kernels = 1U << bout->kernels[side];
        lineup_add(lineup, &match->builds[side].library, &selection);
    }
}

struct contender *contender_of(const struct match *match, const struct lineup *lineup,
                               enum build_side side, size_t place)
{
    return &lineup->contenders[place + (side == match->first ? 0 : lineup->count / SIDES)];
}

/* ---- One bout ---- */

static void add_row(struct row **rows, size_t *count, struct row row)
{
    *rows = grow(*rows, *count, sizeof **rows);
    (*rows)[(*count)++] = row;
}

static void add_duel(struct match *match, const struct bout *bout, const struct lineup *lineup,
                     size_t place, const struct row *wanted)
{
    struct comparison *comparison = &match->comparison;
    struct row rows[SIDES];
    bool runs[SIDES];
    for (enum build_side side = OLD; side < SIDES; side++) {
        const struct contender *contender = contender_of(match, lineup, side, place);
        rows[side] = contender_row(&match->facts, &bout->bench_case, contender);
        rows[side].version = match->builds[side].version;
        /* A kernel that a build would no longer choose by itself is lost to its users. */
        runs[side] =
            contender->absent == NULL &&
            (match->options->given.kernel || contender->kernel <= match->builds[side].best_kernel);
    }
    if (wanted != NULL && compare_with_windows(&rows[OLD], wanted) != 0) {
        return;
    }
    if (runs[OLD] && runs[NEW]) {
        size_t i = comparison->count++;
        comparison->changes = grow(comparison->changes, i, sizeof *comparison->changes);
        comparison->changes[i] = (struct change){.old = rows[OLD], .new = rows[NEW]};
        match->duels = grow(match->duels, i, sizeof *match->duels);
        match->duels[i] = (struct duel){*bout, place, match->sweep.budget, .is_open = true};
    } else if (runs[OLD]) {
        add_row(&comparison->only_old, &comparison->only_old_count, rows[OLD]);
    } else if (runs[NEW]) {
        add_row(&comparison->only_new, &comparison->only_new_count, rows[NEW]);
    }
}

/* Adds the bout's contenders, or only that of the row `wanted`. False if answers differ. */
static bool add_bout(struct match *match, const struct bout *bout, const struct row *wanted)
{
    struct lineup lineup;
    line_up(match, bout, &lineup);
    try_risky_contenders(&lineup, match->sweep.budget);
    const bool agree = lineup_verify(&lineup) && lineup_count(&lineup);
    for (size_t place = 0; place < lineup.count / SIDES; place++) {
        add_duel(match, bout, &lineup, place, wanted);
    }
    lineup_clear(&lineup);
    return agree;
}

/* ---- The sweep's cases ---- */

/* Unless kernels are named, each build has its own best, so that losing one shows as slowness. */
static bool add_case(struct match *match, const struct bench_case *bench_case)
{
    const struct options *options = match->options;
    struct bout bout = {*bench_case,
                        match->sweep.selection,
                        {match->builds[OLD].best_kernel, match->builds[NEW].best_kernel}};
    bout.bench_case.omitted_kernels = 0;
    if (!options->given.kernel && (options->suite == NULL || !options->suite->has_every_kernel)) {
        return add_bout(match, &bout, NULL);
    }
    const unsigned kernels = bout.selection.kernels & ~bench_case->omitted_kernels;
    bool agree = true;
    for (size_t kernel = 0; kernels >> kernel != 0 && agree; kernel++) {
        bout.kernels[OLD] = bout.kernels[NEW] = kernel;
        agree = (kernels >> kernel & 1) == 0 || add_bout(match, &bout, NULL);
    }
    return agree;
}

/* As in a run, the contenders of a case share its budget. */
static void share_budget(struct match *match, size_t first)
{
    const size_t end = match->comparison.count;
    for (size_t i = first; i < end; i++) {
        match->duels[i].budget /= (double)(end - first);
    }
}

/* ---- The cases of --cases ---- */

static bool is_among(const struct row *rows, size_t count, const struct row *row)
{
    for (size_t i = 0; i < count; i++) {
        if (compare_with_windows(&rows[i], row) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_arranged(const struct comparison *comparison, const struct row *row)
{
    for (size_t i = 0; i < comparison->count; i++) {
        if (compare_with_windows(&comparison->changes[i].old, row) == 0) {
            return true;
        }
    }
    return is_among(comparison->only_old, comparison->only_old_count, row) ||
           is_among(comparison->only_new, comparison->only_new_count, row);
}

/* False if this tmbench has no such case. */
static bool find_case(const struct row *row, struct bench_case *found)
{
    const size_t op = index_of_name(op_name, row->op), race = index_of_name(race_name, row->race);
    size_t inputs = 0;
    while (inputs < INPUTS_COUNT && strcmp(row->inputs, inputs_names[inputs]) != 0) {
        inputs++;
    }
    if (op >= OP_COUNT || race >= RACE_COUNT || !race_exists((enum op)op, (enum race)race) ||
        (inputs != INPUTS_RANDOM &&
         (inputs >= INPUTS_COUNT || op != OP_EXPTMOD || race != RACE_PLAIN))) {
        return false;
    }
    const struct operation *operation = &operations[op];
    const bool is_even = strcmp(row->modulus, parity_names[MODULUS_EVEN]) == 0;
    *found = (struct bench_case){
        .op = (enum op)op,
        .race = (enum race)race,
        .parity = operation->has_modulus && is_even ? MODULUS_EVEN : MODULUS_ODD,
        .lambda = row->lambda,
        .k = operation->has_exponent ? row->k : 0,
        .n = op == OP_MULTIEXP ? row->n : operation->has_exponent,
        .batch = races[race].is_batch ? row->batch : 0,
        .inputs = (enum inputs)inputs,
        .table_budget = row->table_budget > 0 ? (size_t)row->table_budget : 1};
    return found->lambda >= MIN_LAMBDA && found->lambda <= MAX_LAMBDA && found->k >= 0 &&
           found->k <= MAX_K && found->n >= operation->has_exponent && found->n <= MAX_BASES &&
           found->batch >= 0 && found->batch <= MAX_BATCH;
}

static bool find_bout(const struct row *row, struct bout *bout)
{
    const size_t kernel = index_of_name(kernel_name, row->kernel);
    *bout = (struct bout){.kernels = {kernel, kernel}};
    if (kernel_name(kernel) == NULL || row->w > MAX_WINDOW || row->threads > MP_MAX_THREADS) {
        return false;
    }
    const size_t algorithm = index_of_name(algorithm_name, row->algo);
    if (algorithm < ALGORITHM_COUNT) {
        bout->selection.windows[algorithm] = row->w > 0 ? 1U << row->w : 1;
    }
    bout->selection.threads[row_has_threads(row) ? row->threads : 1] = true;
    return find_case(row, &bout->bench_case);
}

/* A row that cannot be timed any more is missing. */
static bool add_listed(struct match *match, const struct row *row)
{
    struct comparison *comparison = &match->comparison;
    const bool is_measured = row_is_timed(row) || !isnan(row->instructions);
    if (row_is_rival(row) || !is_measured || is_arranged(comparison, row)) {
        return true;
    }
    struct bout bout;
    bool agree = true;
    if (find_bout(row, &bout)) {
        refuse_impossible_case(&bout.bench_case);
        agree = add_bout(match, &bout, row);
    }
    if (!is_arranged(comparison, row)) {
        add_row(&comparison->only_old, &comparison->only_old_count, *row);
    }
    return agree;
}

bool arrange_duels(struct match *match)
{
    bool agree = true;
    load_builds(match, OLD);
    for (size_t i = 0; i < match->sweep.count && agree; i++) {
        const size_t first = match->comparison.count;
        agree = match->sweep.cases[i].op == OP_EXIT_RATE || add_case(match, &match->sweep.cases[i]);
        share_budget(match, first);
    }
    for (size_t i = 0; i < match->listed.row_count && agree; i++) {
        agree = add_listed(match, &match->listed.rows[i]);
    }
    unload_builds(match);
    return agree;
}
