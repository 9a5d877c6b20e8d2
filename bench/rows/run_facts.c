#include "rows/run_facts.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "base/machine.h"
#include "base/phrase.h"
#include "commit.h"

struct run_facts start_run(uint64_t seed, const char *commit, const char *label)
{
    const time_t now = time(NULL);
    char date[sizeof "2026-12-25T09:30:00Z"];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    struct run_facts run = {empty_row(), open_cycle_counter()};
    run.common.schema = SCHEMA;
    run.common.cpu = describe_cpu();
    run.common.compiler = compiler_name;
    run.common.commit = commit != NULL ? commit : TMBENCH_COMMIT;
    run.common.seed = phrase("%" PRIu64, seed);
    run.common.date = phrase("%s", date);
    run.common.label = label;
    return run;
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

static void fill_tally(struct row *row, const struct contender *contender)
{
    const struct tally *tally = &contender->tally;
    row->squarings = tally->squarings;
    row->multiplications = tally->multiplications;
    if (contender->call->methods == METHODS_EXPLICIT) {
        row->w = tally->method.window;
    } else {
        row->chosen =
            phrase("%s w=%d", algorithm_name(tally->method.algorithm), tally->method.window);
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
    row.modulus = operation->has_modulus ? parity_name(bench_case->parity) : "";
    row.inputs = inputs_name(bench_case->inputs);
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
        fill_tally(&row, contender);
    }
    return row;
}
