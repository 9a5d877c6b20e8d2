#include <err.h>
#include <stdlib.h>
#include <unistd.h>

#include "commands.h"
#include "exit_rate.h"
#include "interrupt.h"
#include "machine.h"
#include "names.h"
#include "progress.h"
#include "report.h"
#include "result_file.h"
#include "run_facts.h"
#include "sampler.h"
#include "sweep.h"
#include "trial.h"

struct run {
    const struct options *options;
    struct sweep sweep;
    struct run_facts facts;
    struct report report;
    struct result_file file;
};

static enum status publish(struct run *run, struct case_rows rows)
{
    progress_hide();
    bool written = run->options->output == NULL || result_file_append(&run->file, rows);
    report_case(&run->report, rows);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        warn("cannot write standard output");
        written = false;
    }
    return written ? STATUS_OK : STATUS_TROUBLE;
}

static enum status publish_lineup(struct run *run, const struct lineup *lineup)
{
    struct row *rows = allocate(lineup->count, sizeof *rows);
    double round_ns = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        rows[i] = contender_row(&run->facts, &lineup->bench_case, &lineup->contenders[i]);
        round_ns += lineup->contenders[i].ns.median;
    }
    progress_learn(&lineup->bench_case, round_ns);
    enum status status = publish(run, (struct case_rows){rows, lineup->count});
    free(rows);
    return status;
}

/* Here and below, the status after an interrupt does not matter: the signal ends the program. */
static enum status time_case(struct run *run, const struct bench_case *bench_case)
{
    struct lineup lineup;
    lineup_init(&lineup, bench_case, &run->sweep.selection, run->options->seed);
    try_risky_contenders(&lineup, run->sweep.budget);
    enum status status = STATUS_WRONG;
    if (lineup_verify(&lineup) && lineup_count(&lineup) &&
        sample_lineup(&lineup, run->sweep.budget)) {
        status = publish_lineup(run, &lineup);
    }
    lineup_clear(&lineup);
    return status;
}

static enum status count_exits(struct run *run, const struct bench_case *bench_case)
{
    struct row row = case_row(&run->facts, bench_case);
    row.impl = tmath_library.name;
    row.version = tmath_library.version();
    row.algo = algorithm_name(MP_ALGORITHM_AUTO);
    row.base_bits = bench_case->base_bits;
    row.samples = exit_trials(bench_case);
    row.exit_rate = exit_rate(bench_case, run->options->seed);
    return interrupted() ? STATUS_WRONG : publish(run, (struct case_rows){&row, 1});
}

static enum status measure_sweep(struct run *run)
{
    const struct options *options = run->options;
    enum format usual = isatty(STDOUT_FILENO) ? FORMAT_TABLE : FORMAT_CSV;
    run->report.out = stdout;
    run->report.format = options->format == NOT_GIVEN ? usual : (enum format)options->format;
    run_facts_init(&run->facts, options);

    enum status status = STATUS_OK;
    for (size_t i = 0; i < run->sweep.count && status == STATUS_OK; i++) {
        const struct bench_case *next = &run->sweep.cases[i];
        progress_show(&run->sweep, i);
        status = next->op == OP_EXIT_RATE ? count_exits(run, next) : time_case(run, next);
    }
    progress_hide();
    report_end(&run->report);
    run_facts_clear(&run->facts);
    return status;
}

enum status command_run(const struct options *options)
{
    claim_standard_streams(options->output);
    if (options->cpu != NOT_GIVEN && !pin_to_cpu((size_t)options->cpu)) {
        errx(STATUS_TROUBLE, "--cpu %ld: no such processor is open to this process", options->cpu);
    }
    struct run run = {.options = options, .sweep = plan_sweep(options)};
    enum status status = STATUS_TROUBLE;
    catch_interrupts();
    if (options->output == NULL || result_file_open(&run.file, options->output)) {
        status = measure_sweep(&run);
        if (options->output != NULL && !result_file_close(&run.file, status == STATUS_OK) &&
            status == STATUS_OK) {
            status = STATUS_TROUBLE;
        }
    }
    free(run.sweep.cases);
    return status;
}
