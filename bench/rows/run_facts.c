#include "rows/run_facts.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/machine.h"
#include "base/names.h"
#include "commit.h"

void run_facts_init(struct run_facts *run, const struct options *options)
{
    time_t now = time(NULL);
    strftime(run->date, sizeof run->date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    snprintf(run->seed, sizeof run->seed, "%" PRIu64, options->seed);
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
    run->common.commit = options->commit != NULL ? options->commit : TMBENCH_COMMIT;
    run->common.seed = run->seed;
    run->common.date = run->date;
    run->common.label = options->label;
}

void run_facts_clear(struct run_facts *run)
{
    free(run->cpu);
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

static void fill_tally(struct row *row, const struct contender *contender,
                       const struct run_facts *run)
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

struct row case_row(const struct run_facts *run, const struct bench_case *bench_case)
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
    if (bench_case->op == OP_EXIT_RATE) {
        row.base_bits = bench_case->base_bits;
    }
    row.batch = bench_case->batch > 0 ? bench_case->batch : NO_COUNT;
    row.modulus = operation->has_modulus ? parity_names[bench_case->parity] : "";
    row.inputs = inputs_names[bench_case->inputs];
    row.noisy = 0;
    return row;
}

struct row contender_row(const struct run_facts *run, const struct bench_case *bench_case,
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
    if (contender->samples > 0) {
        fill_findings(&row, contender, run->cycle_counter);
    }
    if (contender->call->count != NULL) {
        fill_tally(&row, contender, run);
    }
    return row;
}
