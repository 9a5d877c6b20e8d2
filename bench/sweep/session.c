#include "sweep/session.h"

#include <err.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/progress.h"
#include "base/streams.h"
#include "report/report.h"
#include "rows/csv_write.h"
#include "sweep/digest.h"
#include "sweep/history.h"
#include "sweep/resume.h"
#include "sweep/shard.h"

struct outputs {
    struct report report;
    struct result_file file;
    struct results done; /* what --resume found */
    struct row *rows;    /* of the whole run, for the history */
    size_t row_count;
    struct digest digest;
    char shard[48];
};

static enum status show_case(struct session *session, struct case_rows rows)
{
    struct outputs *outputs = session->outputs;
    for (size_t i = 0; i < rows.count && session->options->history != NULL; i++) {
        outputs->rows = grow(outputs->rows, outputs->row_count, sizeof *outputs->rows);
        outputs->rows[outputs->row_count++] = rows.rows[i];
    }
    progress_hide();
    report_case(&outputs->report, rows);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        warn("cannot write standard output");
        return STATUS_TROUBLE;
    }
    return STATUS_OK;
}

enum status session_publish(struct session *session, struct case_rows rows)
{
    progress_hide();
    bool written =
        session->options->output == NULL || result_file_append(&session->outputs->file, rows);
    enum status status = show_case(session, rows);
    return written ? status : STATUS_TROUBLE;
}

/* What a program reads must be well-formed even so. */
static void report_empty_shard(const struct report *report)
{
    if (report->format == FORMAT_CSV) {
        put_csv_header(report->out);
    } else if (report->format == FORMAT_JSON) {
        fputs("[]\n", report->out);
    } else {
        warnx("this part is empty: the sweep has fewer cases than parts");
    }
}

static enum status measure_sweep(struct session *session, case_measurer *measure)
{
    const struct options *options = session->options;
    struct report *report = &session->outputs->report;
    enum format usual = isatty(STDOUT_FILENO) ? FORMAT_TABLE : FORMAT_CSV;
    report->out = stdout;
    report->format = options->format == NOT_GIVEN ? usual : (enum format)options->format;
    if (session->sweep.count == 0) {
        report_empty_shard(report);
    }

    enum status status = STATUS_OK;
    for (size_t i = 0; i < session->sweep.count && status == STATUS_OK; i++) {
        const struct bench_case *next = &session->sweep.cases[i];
        struct case_rows done = resumed_rows(session, &session->outputs->done, next);
        if (done.count > 0) {
            status = show_case(session, done);
        } else {
            progress_show(&session->sweep, i);
            status = measure(session, next);
        }
    }
    progress_hide();
    report_end(report);
    return status;
}

/* Names the whole sweep, then narrows it to the part that is asked for. */
static void choose_part(struct session *session)
{
    const struct options *options = session->options;
    struct outputs *outputs = session->outputs;
    outputs->digest = digest_sweep(&session->sweep, options->command);
    if (options->shards > 0) {
        /* Empty parts are not counted, so that no reader misses them. */
        size_t parts = keep_shard(&session->sweep, (size_t)options->shard, (size_t)options->shards);
        snprintf(outputs->shard, sizeof outputs->shard, "%ld/%zu", options->shard, parts);
    }
    session->facts.common.sweep = outputs->digest.text;
    session->facts.common.shard = outputs->shard;
}

static bool open_output(struct session *session)
{
    const struct options *options = session->options;
    struct outputs *outputs = session->outputs;
    if (options->resumes && resume_sweep(session, &outputs->file, &outputs->done)) {
        if (outputs->done.case_count > 0) {
            session->facts.common.date = outputs->done.rows[0].date;
        }
        return true;
    }
    return options->output == NULL || result_file_open(&outputs->file, options->output);
}

static void prepare_process(const struct options *options)
{
    if (options->resumes && options->output == NULL) {
        errx(STATUS_TROUBLE, "--resume needs the file of the sweep: add -o FILE");
    }
    claim_standard_streams(options->output);
    refuse_shared_stream("--history", options->history);
    /* A reader of standard output that leaves is then an error like a full disk, after which the
     * user is told where the rows are. */
    if (options->output != NULL || options->history != NULL) {
        signal(SIGPIPE, SIG_IGN);
    }
}

enum status run_session(const struct options *options, struct sweep sweep, case_measurer *measure,
                        void *data)
{
    prepare_process(options);
    struct outputs outputs = {0};
    struct session session = {
        .options = options, .sweep = sweep, .data = data, .outputs = &outputs};
    run_facts_init(&session.facts, options);
    choose_part(&session);
    if (options->history != NULL) {
        history_check(&session);
    }

    enum status status = STATUS_TROUBLE;
    catch_interrupts();
    if (open_output(&session)) {
        status = measure_sweep(&session, measure);
        bool is_complete = status == STATUS_OK;
        bool stored = options->output == NULL || result_file_close(&outputs.file, is_complete);
        if (is_complete && outputs.row_count > 0) {
            history_append(options, (struct case_rows){outputs.rows, outputs.row_count},
                           outputs.done.case_count > 0);
        }
        status = is_complete && !stored ? STATUS_TROUBLE : status;
    }
    results_free(&outputs.done);
    run_facts_clear(&session.facts);
    free(outputs.rows);
    free(sweep.cases);
    return status;
}
