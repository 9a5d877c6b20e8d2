#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "command/commands.h"
#include "compare/builds.h"
#include "compare/judge.h"
#include "compare/match.h"

static const double DEFAULT_TIME_THRESHOLD = 0.10, DEFAULT_COUNT_THRESHOLD = 0.01;

static const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static void require_figures(const struct results *results, const char *const *names)
{
    bool times[FILE_TOTAL], counts[FILE_TOTAL];
    for (size_t file = 0; file < FILE_TOTAL; file++) {
        times[file] = holds_figures(results, file, SOURCE_SAVED_TIMES);
        counts[file] = holds_figures(results, file, SOURCE_SAVED_COUNTS);
        if (!times[file] && !counts[file]) {
            errx(STATUS_TROUBLE, "%s: no row has a time or an instruction count", names[file]);
        }
    }
    if (!(times[OLD_FILE] && times[NEW_FILE]) && !(counts[OLD_FILE] && counts[NEW_FILE])) {
        errx(STATUS_TROUBLE, "%s holds times and %s instruction counts, which cannot be compared",
             names[times[OLD_FILE] ? OLD_FILE : NEW_FILE],
             names[times[OLD_FILE] ? NEW_FILE : OLD_FILE]);
    }
}

static struct comparison compare_figures(const struct options *options,
                                         const struct results *results, enum source source)
{
    const double usual =
        source == SOURCE_SAVED_COUNTS ? DEFAULT_COUNT_THRESHOLD : DEFAULT_TIME_THRESHOLD;
    struct comparison comparison = {.source = source,
                                    .old_name = file_name(options->files[OLD_FILE]),
                                    .new_name = file_name(options->files[NEW_FILE]),
                                    .threshold =
                                        isnan(options->threshold) ? usual : options->threshold,
                                    .allows_missing = options->allows_missing};
    if (holds_figures(results, OLD_FILE, source) && holds_figures(results, NEW_FILE, source)) {
        match_rows(&comparison, results);
    }
    if (count_our_changes(&comparison) > 0) {
        judge_changes(&comparison);
    }
    return comparison;
}

/* A report is of one kind of figure: the times, unless there are none or only the counts fail. */
static const struct comparison *choose_report(const struct comparison *times,
                                              const struct comparison *counts)
{
    const bool lost_a_kind = (count_our_changes(times) == 0 && comparison_fails(times)) ||
                             (count_our_changes(counts) == 0 && comparison_fails(counts));
    if (count_our_changes(times) + count_our_changes(counts) == 0 || lost_a_kind) {
        errx(STATUS_TROUBLE, "%s and %s have no case in common%s", times->old_name, times->new_name,
             count_our_changes(times) > 0       ? " among the counts"
             : count_our_changes(counts) > 0    ? " among the times"
             : times->count + counts->count > 0 ? " for tmath, only for its rivals"
                                                : "");
    }
    if (count_our_changes(times) == 0 || count_our_changes(counts) == 0) {
        return count_our_changes(times) > 0 ? times : counts;
    }
    return comparison_fails(counts) && !comparison_fails(times) ? counts : times;
}

static enum status compare_files(const struct options *options)
{
    if (strcmp(options->files[OLD_FILE], "-") == 0 && strcmp(options->files[NEW_FILE], "-") == 0) {
        errx(STATUS_TROUBLE, "only one of OLD and NEW can be standard input");
    }
    const char *const names[] = {file_name(options->files[OLD_FILE]),
                                 file_name(options->files[NEW_FILE])};
    struct results results;
    results_load(&results, options->files, FILE_TOTAL);
    require_figures(&results, names);

    struct comparison times = compare_figures(options, &results, SOURCE_SAVED_TIMES);
    struct comparison counts = compare_figures(options, &results, SOURCE_SAVED_COUNTS);
    const enum status status =
        report_comparison(choose_report(&times, &counts), (enum format)options->format);

    free_comparison(&times);
    free_comparison(&counts);
    results_free(&results);
    return status;
}

enum status command_compare(const struct options *options)
{
    if (options->file_count != FILE_TOTAL) {
        errx(STATUS_TROUBLE, "compare needs two files, OLD and NEW, not %zu", options->file_count);
    }
    if (options->format == FORMAT_CSV) {
        errx(STATUS_TROUBLE, "a comparison has no CSV form; use --format table, markdown or json");
    }
    return options->compares_builds ? compare_builds(options) : compare_files(options);
}
