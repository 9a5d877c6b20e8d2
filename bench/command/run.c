#include <stdlib.h>

#include "base/interrupt.h"
#include "base/names.h"
#include "base/progress.h"
#include "command/commands.h"
#include "race/exit_rate.h"
#include "race/lineup_check.h"
#include "race/sampler.h"
#include "race/trial.h"
#include "sweep/session.h"

static enum status publish_lineup(struct session *session, const struct lineup *lineup)
{
    struct row *rows = allocate(lineup->count, sizeof *rows);
    double round_ns = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        rows[i] = contender_row(&session->facts, &lineup->bench_case, &lineup->contenders[i]);
        round_ns += lineup->contenders[i].ns.median;
    }
    progress_learn(&lineup->bench_case, round_ns);
    enum status status = session_publish(session, (struct case_rows){rows, lineup->count});
    free(rows);
    return status;
}

static enum status time_case(struct session *session, const struct bench_case *bench_case)
{
    struct lineup lineup;
    lineup_init(&lineup, bench_case, &session->sweep.selection, session->options->seed);
    try_risky_contenders(&lineup, session->sweep.budget);
    enum status status = STATUS_WRONG;
    if (lineup_verify(&lineup) && lineup_count(&lineup) &&
        sample_lineup(&lineup, session->sweep.budget)) {
        status = publish_lineup(session, &lineup);
    }
    lineup_clear(&lineup);
    return status;
}

static enum status count_exits(struct session *session, const struct bench_case *bench_case)
{
    struct row row = case_row(&session->facts, bench_case);
    row.impl = tmath_library.name;
    row.version = tmath_library.version();
    row.algo = algorithm_name(MP_ALGORITHM_AUTO);
    row.samples = exit_trials(bench_case);
    row.exit_rate = exit_rate(bench_case, session->options->seed);
    return interrupted() ? STATUS_WRONG : session_publish(session, (struct case_rows){&row, 1});
}

static enum status measure_case(struct session *session, const struct bench_case *bench_case)
{
    return bench_case->op == OP_EXIT_RATE ? count_exits(session, bench_case)
                                          : time_case(session, bench_case);
}

enum status command_run(const struct options *options)
{
    return run_session(options, plan_sweep(options), measure_case, NULL);
}
