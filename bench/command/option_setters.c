#include "command/option_setters.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include <tmath.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/names.h"
#include "rows/shard_merge.h"

enum { MAX_SHARDS = 100000, MAX_THRESHOLD_PERCENT = 1000 };
enum { MAX_LABEL_SIZE = 256 };
static const double MIN_BUDGET = 0.001, MAX_BUDGET = 3600;

static void take_sizes(struct sizes *sizes, const char *name, const char *text, long least,
                       long most)
{
    char *problem = add_sizes(sizes, text, least, most);
    if (problem != NULL) {
        errx(STATUS_TROUBLE, "%s '%s': %s", name, text, problem);
    }
}

static uint64_t whole_number(const char *name, const char *text, uint64_t most)
{
    char *end;
    errno = 0;
    uintmax_t value = strtoumax(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0 || value > most) {
        errx(STATUS_TROUBLE, "%s '%s': expected a whole number from 0 to %" PRIu64, name, text,
             most);
    }
    return value;
}

void set_lambda(struct options *options, const char *name, const char *text)
{
    take_sizes(&options->lambdas, name, text, MIN_LAMBDA, MAX_LAMBDA);
}

void set_k(struct options *options, const char *name, const char *text)
{
    take_sizes(&options->ks, name, text, 1, MAX_K);
}

void set_n(struct options *options, const char *name, const char *text)
{
    take_sizes(&options->ns, name, text, 1, MAX_BASES);
}

void set_w(struct options *options, const char *name, const char *text)
{
    take_sizes(&options->windows, name, text, 1, MAX_WINDOW);
}

void set_batch(struct options *options, const char *name, const char *text)
{
    take_sizes(&options->batches, name, text, 1, MAX_BATCH);
}

void set_threads(struct options *options, const char *name, const char *text)
{
    take_sizes(&options->threads, name, text, 1, MP_MAX_THREADS);
}

void set_algo(struct options *options, const char *name, const char *text)
{
    options->algorithms |= find_names(algorithm_name, name, text);
}

void set_suite(struct options *options, const char *name, const char *text)
{
    if (options->suite != NULL) {
        errx(STATUS_TROUBLE, "%s: a run has one suite", name);
    }
    options->suite = &suites[find_name(suite_name, name, text)];
}

void set_table_budget(struct options *options, const char *name, const char *text)
{
    char *unit;
    uintmax_t count = strtoumax(text, &unit, 10);
    int shift = strcmp(unit, "MiB") == 0 ? 20 : strcmp(unit, "KiB") == 0 ? 10 : 0;
    if (!isdigit((unsigned char)text[0]) || (shift == 0 && *unit != '\0') || count == 0 ||
        count > (uintmax_t)MP_MAX_TABLE_BYTES >> shift) {
        errx(STATUS_TROUBLE, "%s '%s': expected from 1 byte to %dMiB, such as 5000, 64KiB or 2MiB",
             name, text, MP_MAX_TABLE_BYTES >> 20);
    }
    options->table_budget = (size_t)count << shift;
}

void set_op(struct options *options, const char *name, const char *text)
{
    options->ops |= find_names(op_name, name, text);
}

void set_impl(struct options *options, const char *name, const char *text)
{
    options->selection.libraries |= find_names(library_name, name, text);
}

void set_kernel(struct options *options, const char *name, const char *text)
{
    options->selection.kernels |= find_names(kernel_name, name, text);
}

void set_modulus(struct options *options, const char *name, const char *text)
{
    options->parities |= find_names(parity_name, name, text);
}

void set_race(struct options *options, const char *name, const char *text)
{
    options->races |= find_names(race_name, name, text);
}

void set_budget(struct options *options, const char *name, const char *text)
{
    char *unit;
    double seconds = strtod(text, &unit);
    if (strcmp(unit, "ms") == 0) {
        seconds /= 1000;
    } else if (*unit != '\0' && strcmp(unit, "s") != 0) {
        seconds = 0;
    }
    if (!(seconds >= MIN_BUDGET && seconds <= MAX_BUDGET)) {
        errx(STATUS_TROUBLE, "%s '%s': expected from %g to %g seconds, such as 2, 0.5s or 100ms",
             name, text, MIN_BUDGET, MAX_BUDGET);
    }
    options->budget = seconds;
}

void set_seed(struct options *options, const char *name, const char *text)
{
    options->seed = whole_number(name, text, UINT64_MAX);
}

void set_cpu(struct options *options, const char *name, const char *text)
{
    options->cpu = (long)whole_number(name, text, CPU_SETSIZE - 1);
}

static const char *short_text(const char *name, const char *text)
{
    if (strlen(text) > MAX_LABEL_SIZE || !is_utf8(text)) {
        errx(STATUS_TROUBLE, "%s: expected UTF-8 text of at most %d bytes", name, MAX_LABEL_SIZE);
    }
    return text;
}

void set_label(struct options *options, const char *name, const char *text)
{
    options->label = short_text(name, text);
}

void set_commit(struct options *options, const char *name, const char *text)
{
    options->commit = short_text(name, text);
}

void set_shard(struct options *options, const char *name, const char *text)
{
    if (!parse_shard(text, &options->shard, &options->shards) || options->shards > MAX_SHARDS) {
        errx(STATUS_TROUBLE, "%s '%s': expected I/N with 1 ≤ I ≤ N ≤ %d, such as 1/4", name, text,
             MAX_SHARDS);
    }
}

void set_resume(struct options *options, const char *name, const char *text)
{
    (void)name, (void)text;
    options->resumes = true;
}

void set_builds(struct options *options, const char *name, const char *text)
{
    (void)name, (void)text;
    options->compares_builds = true;
}

void set_allow_missing(struct options *options, const char *name, const char *text)
{
    (void)name, (void)text;
    options->allows_missing = true;
}

void set_cases(struct options *options, const char *name, const char *text)
{
    if (options->cases != NULL) {
        errx(STATUS_TROUBLE, "%s takes one file; join several with cat", name);
    }
    options->cases = checked(strdup(text));
}

void set_threshold(struct options *options, const char *name, const char *text)
{
    char *unit;
    double percent = strtod(text, &unit);
    if (unit == text || (*unit != '\0' && strcmp(unit, "%") != 0) ||
        !(percent >= 0 && percent <= MAX_THRESHOLD_PERCENT)) {
        errx(STATUS_TROUBLE, "%s '%s': expected from 0 to %d percent, such as 5 or 2.5%%", name,
             text, MAX_THRESHOLD_PERCENT);
    }
    options->threshold = percent / 100;
}

void set_format(struct options *options, const char *name, const char *text)
{
    options->format = (int)find_name(format_name, name, text);
}

void set_picture_format(struct options *options, const char *name, const char *text)
{
    options->format = (int)find_name(picture_format_name, name, text);
}

static const char *output_path(const char *name, const char *text)
{
    if (text[0] == '\0' || strcmp(text, "-") == 0) {
        errx(STATUS_TROUBLE, "%s '%s': expected a path", name, text);
    }
    return text;
}

void set_output(struct options *options, const char *name, const char *text)
{
    options->output = output_path(name, text);
}

void set_history(struct options *options, const char *name, const char *text)
{
    options->history = output_path(name, text);
}

void set_help(struct options *options, const char *name, const char *text)
{
    (void)name, (void)text;
    options->wants_help = true;
}

void set_version(struct options *options, const char *name, const char *text)
{
    (void)name, (void)text;
    options->wants_version = true;
}
