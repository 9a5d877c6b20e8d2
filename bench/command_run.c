#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "commands.h"
#include "commit.h"
#include "exit_rate.h"
#include "interrupt.h"
#include "machine.h"
#include "names.h"
#include "progress.h"
#include "report.h"
#include "result_file.h"
#include "sampler.h"
#include "sweep.h"
#include "trial.h"

struct run {
    const struct options *options;
    struct sweep sweep;
    char chosen[ALGORITHM_COUNT][MAX_WINDOW + 1][sizeof "interleave w=30"];
    struct row common; /* what all rows share */
    const char *cycle_counter;
    char *cpu;
    char seed[24], date[24];
    struct report report;
    struct result_file file;
};

static void describe_run(struct run *run)
{
    time_t now = time(NULL);
    strftime(run->date, sizeof run->date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    snprintf(run->seed, sizeof run->seed, "%" PRIu64, run->options->seed);
    run->cpu = describe_cpu();
    run->cycle_counter = open_cycle_counter();

    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        for (int w = 0; w <= MAX_WINDOW; w++) {
            snprintf(run->chosen[i][w], sizeof run->chosen[i][w], "%s w=%d", algorithm_name(i), w);
        }
    }

    run->common = empty_row();
    run->common.schema = SCHEMA;
    run->common.cpu = run->cpu;
    run->common.compiler = compiler_name;
    run->common.commit = TMBENCH_COMMIT;
    run->common.seed = run->seed;
    run->common.date = run->date;
    run->common.label = run->options->label;
}

/* Further digits would be noise. */
static double to_hundredths(double value)
{
    return round(value * 100) / 100;
}

static void fill_findings(struct row *row, const struct contender *contender, const char *counter)
{
    row->median_ns = to_hundredths(contender->ns.median);
    row->min_ns = to_hundredths(contender->ns.minimum);
    row->ci_low_ns = to_hundredths(contender->ns.low);
    row->ci_high_ns = to_hundredths(contender->ns.high);
    row->noisy = is_noisy(&contender->ns);
    /* A core's counter sees the calling thread alone. */
    if (contender->median_cycles >= 1 && contender->threads <= 1) {
        row->median_cycles = to_hundredths(contender->median_cycles);
        row->cycle_counter = counter;
    }
}

static void fill_tally(struct row *row, const struct contender *contender, const struct run *run)
{
    const struct tally *tally = &contender->tally;
    row->squarings = tally->squarings;
    row->multiplications = tally->multiplications;
    if (contender->call->methods == METHODS_EXPLICIT) {
        row->w = tally->method.window;
    } else {
        row->chosen = run->chosen[tally->method.algorithm][tally->method.window];
    }
}

static struct row case_row(const struct run *run, const struct bench_case *bench_case)
{
    const struct operation *operation = &operations[bench_case->op];
    struct row row = run->common;
    row.op = operation->name;
    row.race = races[bench_case->race].name;
    row.lambda = bench_case->lambda;
    if (operation->has_exponent) {
        row.k = bench_case->k;
        row.n = bench_case->n;
    }
    row.batch = bench_case->batch > 0 ? bench_case->batch : NO_COUNT;
    row.modulus = operation->has_modulus ? parity_names[bench_case->parity] : "";
    row.inputs = inputs_names[bench_case->inputs];
    row.noisy = 0;
    return row;
}

static struct row contender_row(const struct run *run, const struct bench_case *bench_case,
                                const struct contender *contender)
{
    struct row row = case_row(run, bench_case);
    row.impl = contender->library->name;
    row.version = contender->library->version();
    row.algo = contender->algo;
    row.w = contender->method.window != 0 ? contender->method.window : NO_COUNT;
    row.kernel = contender->library->use_kernel != NULL ? kernel_name(contender->kernel) : "";
    row.threads = contender->threads > 0 ? contender->threads : NO_COUNT;
    if (strcmp(row.algo, "comb") == 0) {
        row.table_budget = (long)bench_case->table_budget;
    }
    row.samples = (long)contender->samples;
    if (contender->absent != NULL) {
        row.absent = contender->absent;
        return row;
    }
    fill_findings(&row, contender, run->cycle_counter);
    if (contender->call->count != NULL) {
        fill_tally(&row, contender, run);
    }
    return row;
}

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
        rows[i] = contender_row(run, &lineup->bench_case, &lineup->contenders[i]);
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
    struct row row = case_row(run, bench_case);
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
    describe_run(run);

    enum status status = STATUS_OK;
    for (size_t i = 0; i < run->sweep.count && status == STATUS_OK; i++) {
        const struct bench_case *next = &run->sweep.cases[i];
        progress_show(&run->sweep, i);
        status = next->op == OP_EXIT_RATE ? count_exits(run, next) : time_case(run, next);
    }
    progress_hide();
    report_end(&run->report);
    free(run->cpu);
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
