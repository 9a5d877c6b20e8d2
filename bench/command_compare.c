#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "compare_builds.h"
#include "comparison_judge.h"
#include "comparison_match.h"

static const double DEFAULT_TIME_THRESHOLD = 0.10, DEFAULT_COUNT_THRESHOLD = 0.01;

static const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool holds(const struct results *results, size_t file, enum source source)
{
    for (size_t i = 0; i < results->row_count; i++) {
        if (results->rows[i].file == file && !isnan(compared_figure(&results->rows[i], source))) {
            return true;
        }
    }
    return false;
}

static enum source common_source(const struct results *results, const char *const *names)
{
    bool times[FILE_TOTAL], counts[FILE_TOTAL];
    for (size_t file = 0; file < FILE_TOTAL; file++) {
        times[file] = holds(results, file, SOURCE_SAVED_TIMES);
        counts[file] = holds(results, file, SOURCE_SAVED_COUNTS);
        if (!times[file] && !counts[file]) {
            errx(STATUS_TROUBLE, "%s: no row has a time or an instruction count", names[file]);
        }
    }
    if (times[OLD_FILE] && times[NEW_FILE]) {
        return SOURCE_SAVED_TIMES;
    }
    if (counts[OLD_FILE] && counts[NEW_FILE]) {
        return SOURCE_SAVED_COUNTS;
    }
    errx(STATUS_TROUBLE, "%s holds times and %s instruction counts, which cannot be compared",
         names[times[OLD_FILE] ? OLD_FILE : NEW_FILE],
         names[times[OLD_FILE] ? NEW_FILE : OLD_FILE]);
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

    struct comparison comparison = {.source = common_source(&results, names),
                                    .old_name = names[OLD_FILE],
                                    .new_name = names[NEW_FILE],
                                    .threshold = options->threshold};
    if (isnan(comparison.threshold)) {
        comparison.threshold = comparison.source == SOURCE_SAVED_COUNTS ? DEFAULT_COUNT_THRESHOLD
                                                                        : DEFAULT_TIME_THRESHOLD;
    }
    match_rows(&comparison, &results);
    if (count_our_changes(&comparison) == 0) {
        errx(STATUS_TROUBLE, "%s and %s have no case in common%s", names[OLD_FILE], names[NEW_FILE],
             comparison.count > 0 ? " for tmath, only for its rivals" : "");
    }
    judge_changes(&comparison);
    const enum status status = report_comparison(&comparison, (enum format)options->format);

    free(comparison.changes);
    free(comparison.only_old);
    free(comparison.only_new);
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
