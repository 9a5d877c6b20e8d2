#include <err.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "commands.h"
#include "commit.h"
#include "interrupt.h"
#include "machine.h"
#include "names.h"
#include "report.h"
#include "result_file.h"
#include "sampler.h"
#include "sweep.h"

#define QUOTED(token) #token
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)
#ifdef __clang__
#define COMPILER "clang " DOTTED(__clang_major__, __clang_minor__, __clang_patchlevel__)
#else
#define COMPILER "gcc " DOTTED(__GNUC__, __GNUC_MINOR__, __GNUC_PATCHLEVEL__)
#endif

struct run {
    const struct options *options;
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

    run->common = empty_row();
    run->common.schema = SCHEMA;
    run->common.cpu = run->cpu;
    run->common.compiler = COMPILER;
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
    if (contender->median_cycles >= 1) {
        row->median_cycles = to_hundredths(contender->median_cycles);
        row->cycle_counter = counter;
    }
}

static struct row make_row(const struct run *run, const struct bench_case *bench_case,
                           const struct contender *contender)
{
    const struct operation *operation = &operations[bench_case->op];
    struct row row = run->common;
    row.op = operation->name;
    row.race = races[bench_case->race].name;
    row.lambda = bench_case->lambda;
    if (operation->has_exponent) {
        row.k = bench_case->k;
        row.n = 1;
    }
    row.modulus = operation->has_modulus ? parity_names[bench_case->parity] : "";
    row.impl = contender->library->name;
    row.version = contender->library->version();
    row.algo = contender->call != NULL ? contender->call->algo : "";
    row.kernel = contender->library->use_kernel != NULL ? kernel_name(contender->kernel) : "";
    row.samples = (long)contender->samples;
    if (contender->absent != NULL) {
        row.absent = contender->absent;
        row.noisy = 0;
    } else {
        fill_findings(&row, contender, run->cycle_counter);
    }
    return row;
}

static bool publish(struct run *run, const struct lineup *lineup)
{
    struct row *rows = allocate(lineup->count, sizeof *rows);
    for (size_t i = 0; i < lineup->count; i++) {
        rows[i] = make_row(run, &lineup->bench_case, &lineup->contenders[i]);
    }
    struct case_rows case_rows = {rows, lineup->count};
    bool written = run->options->output == NULL || result_file_append(&run->file, case_rows);
    report_case(&run->report, case_rows);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        warn("cannot write standard output");
        written = false;
    }
    free(rows);
    return written;
}

static enum status measure_case(struct run *run, const struct bench_case *bench_case)
{
    const struct options *options = run->options;
    struct lineup lineup;
    lineup_init(&lineup, bench_case, &options->selection, options->seed);
    /* After an interrupt the status does not matter: the signal ends the program. */
    enum status status = STATUS_WRONG;
    if (lineup_verify(&lineup) && sample_lineup(&lineup, options->budget)) {
        status = publish(run, &lineup) ? STATUS_OK : STATUS_TROUBLE;
    }
    lineup_clear(&lineup);
    return status;
}

static enum status measure_sweep(struct run *run, struct sweep sweep)
{
    const struct options *options = run->options;
    enum format usual = isatty(STDOUT_FILENO) ? FORMAT_TABLE : FORMAT_CSV;
    run->report.out = stdout;
    run->report.format = options->format == NOT_GIVEN ? usual : (enum format)options->format;
    describe_run(run);

    enum status status = STATUS_OK;
    for (size_t i = 0; i < sweep.count && status == STATUS_OK; i++) {
        status = measure_case(run, &sweep.cases[i]);
    }
    report_end(&run->report);
    free(run->cpu);
    return status;
}

enum status command_run(const struct options *options)
{
    if (options->cpu != NOT_GIVEN && !pin_to_cpu((size_t)options->cpu)) {
        errx(STATUS_TROUBLE, "--cpu %ld: no such processor is open to this process", options->cpu);
    }
    struct sweep sweep = plan_sweep(options);
    struct run run = {.options = options};
    enum status status = STATUS_TROUBLE;
    catch_interrupts();
    if (options->output == NULL || result_file_open(&run.file, options->output)) {
        status = measure_sweep(&run, sweep);
        if (options->output != NULL && !result_file_close(&run.file, status == STATUS_OK) &&
            status == STATUS_OK) {
            status = STATUS_TROUBLE;
        }
    }
    free(sweep.cases);
    return status;
}
