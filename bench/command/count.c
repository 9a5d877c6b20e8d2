/* The contenders first meet on the real processor, where their answers are compared. Each then runs
 * alone under callgrind, and must give the same answers there. */
#include <err.h>
#include <stdlib.h>

#include "base/interrupt.h"
#include "base/progress.h"
#include "base/streams.h"
#include "command/commands.h"
#include "count/callgrind.h"
#include "race/lineup_check.h"
#include "race/trial.h"
#include "sweep/session.h"

static struct count_request request_for(const struct session *session, const struct lineup *lineup,
                                        const struct contender *contender)
{
    struct count_request request = {.bench_case = lineup->bench_case,
                                    .seed = session->options->seed,
                                    .call = (size_t)(contender->call - contender->library->calls),
                                    .kernel = contender->kernel,
                                    .method = contender->method,
                                    .threads = contender->threads};
    while (libraries[request.library] != contender->library) {
        request.library++;
    }
    return request;
}

static void excuse_ifma(struct lineup *lineup)
{
    for (struct contender *c = lineup->contenders; c < lineup->contenders + lineup->count; c++) {
        if (c->kernel == MP_KERNEL_IFMA) {
            c->absent = "Valgrind cannot run AVX-512";
        }
    }
}

/* Completes the row of a contender that is not absent. */
static enum status count_contender(const struct session *session, const struct lineup *lineup,
                                   const struct contender *contender, struct row *row)
{
    struct count_request request = request_for(session, lineup, contender);
    double instructions = 0;
    struct count_reply reply = callgrind_count(session->data, &request, &instructions);
    if (interrupted()) {
        return STATUS_WRONG;
    }
    if (reply.outcome == COUNT_LACKS_KERNEL) {
        row->absent = "Valgrind cannot run this kernel";
        return STATUS_OK;
    }
    bool failed = reply.outcome == COUNT_FAILED;
    if (failed || reply.digest != digest_answers(contender, &lineup->bench_case)) {
        progress_hide();
        check_memory();
        warnx("%s %s %s under Valgrind, on %s at λ = %ld", row->impl, row->algo,
              failed ? "could not be counted" : "gives other answers", row->op, row->lambda);
        return failed ? STATUS_TROUBLE : STATUS_WRONG;
    }
    row->instructions = instructions;
    return STATUS_OK;
}

static enum status count_lineup(struct session *session, const struct lineup *lineup)
{
    struct row *rows = allocate(lineup->count, sizeof *rows);
    enum status status = STATUS_OK;
    for (size_t i = 0; i < lineup->count && status == STATUS_OK; i++) {
        const struct contender *contender = &lineup->contenders[i];
        rows[i] = contender_row(&session->facts, &lineup->bench_case, contender);
        if (contender->absent == NULL) {
            status = count_contender(session, lineup, contender, &rows[i]);
        }
    }
    if (status == STATUS_OK) {
        status = session_publish(session, (struct case_rows){rows, lineup->count});
    }
    free(rows);
    return status;
}

static enum status count_case(struct session *session, const struct bench_case *bench_case)
{
    struct lineup lineup;
    lineup_init(&lineup, bench_case, &session->sweep.selection, session->options->seed);
    excuse_ifma(&lineup);
    try_risky_contenders(&lineup, session->sweep.budget);
    enum status status = lineup_verify(&lineup) && lineup_count(&lineup)
                             ? count_lineup(session, &lineup)
                             : STATUS_WRONG;
    lineup_clear(&lineup);
    return status;
}

/* An exit rate has no call of its own to count. */
static void drop_exit_rates(struct sweep *sweep)
{
    size_t kept = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        if (sweep->cases[i].op != OP_EXIT_RATE) {
            sweep->cases[kept++] = sweep->cases[i];
        }
    }
    if (kept == 0) {
        errx(STATUS_TROUBLE, "--op: exit-rate has no instructions to count");
    }
    sweep->count = kept;
}

enum status command_count(const struct options *options)
{
    if (getenv(WORKER_VARIABLE) != NULL) {
        serve_counts();
        return STATUS_OK;
    }
    /* Every processor with the ifma kernel has the adx kernel too. */
    struct options countable = *options;
    bool steps_down = !options->given.kernel && mp_get_kernel() == MP_KERNEL_IFMA;
    if (steps_down) {
        countable.selection.kernels = 1U << MP_KERNEL_ADX;
    }
    struct sweep sweep = plan_sweep(&countable);
    drop_exit_rates(&sweep);

    claim_standard_streams(options->output);
    struct callgrind callgrind;
    callgrind_start(&callgrind);
    if (steps_down && (options->selection.libraries & 1U << TMATH_INDEX)) {
        warnx("this machine's best kernel is ifma, but Valgrind cannot run AVX-512: counting adx");
    }
    enum status status = run_session(&countable, sweep, count_case, &callgrind);
    callgrind_stop(&callgrind);
    return status;
}
