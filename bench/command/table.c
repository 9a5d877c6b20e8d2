#include "command/commands.h"
#include "report/report.h"

enum status command_table(const struct options *options)
{
    struct results results;
    results_load_joined(&results, options->files, options->file_count);
    struct report report = {
        .paths = options->files, .out = stdout, .format = (enum format)options->format};
    report_all(&report, &results);
    results_free(&results);
    return STATUS_OK;
}
