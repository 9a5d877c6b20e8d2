#include "session.h"

#include <err.h>
#include <stdlib.h>
#include <unistd.h>

#include "interrupt.h"
#include "machine.h"
#include "progress.h"
#include "report.h"
#include "result_file.h"

struct outputs {
    struct report report;
    struct result_file file;
};

enum status session_publish(struct session *session, struct case_rows rows)
{
    struct outputs *outputs = session->outputs;
    progress_hide();
    bool written = session->options->output == NULL || result_file_append(&outputs->file, rows);
    report_case(&outputs->report, rows);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        warn("cannot write standard output");
        written = false;
    }
    return written ? STATUS_OK : STATUS_TROUBLE;
}

static enum status measure_sweep(struct session *session, case_measurer *measure)
{
    const struct options *options = session->options;
    struct report *report = &session->outputs->report;
    enum format usual = isatty(STDOUT_FILENO) ? FORMAT_TABLE : FORMAT_CSV;
    report->out = stdout;
    report->format = options->format == NOT_GIVEN ? usual : (enum format)options->format;
    run_facts_init(&session->facts, options);

    enum status status = STATUS_OK;
    for (size_t i = 0; i < session->sweep.count && status == STATUS_OK; i++) {
        progress_show(&session->sweep, i);
        status = measure(session, &session->sweep.cases[i]);
    }
    progress_hide();
    report_end(report);
    run_facts_clear(&session->facts);
    return status;
}

enum status run_session(const struct options *options, struct sweep sweep, case_measurer *measure,
                        void *data)
{
    claim_standard_streams(options->output);
    if (options->cpu != NOT_GIVEN && !pin_to_cpu((size_t)options->cpu)) {
        errx(STATUS_TROUBLE, "--cpu %ld: no such processor is open to this process", options->cpu);
    }
    struct outputs outputs = {0};
    struct session session = {
        .options = options, .sweep = sweep, .data = data, .outputs = &outputs};
    enum status status = STATUS_TROUBLE;
    catch_interrupts();
    if (options->output == NULL || result_file_open(&outputs.file, options->output)) {
        status = measure_sweep(&session, measure);
        if (options->output != NULL && !result_file_close(&outputs.file, status == STATUS_OK) &&
            status == STATUS_OK) {
            status = STATUS_TROUBLE;
        }
    }
    free(sweep.cases);
    return status;
}
