#include "sweep/session.h"

#include <err.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/phrase.h"
#include "base/process.h"
#include "report/report.h"
#include "rows/csv_write.h"
#include "rows/results.h"
#include "sweep/saved_runs.h"

/* ---- The time that is left ---- */

static const double LONG_SWEEP_SECONDS = 2;
enum { PIPE_DELAY_US = 5000 };

/* Each operation's speed in its largest case so far, which best predicts the slow ones. */
static struct {
    double work, seconds_per_work;
} paces[OP_COUNT];

static void learn_pace(const struct bench_case *bench_case, struct case_rows rows)
{
    double round_ns = 0;
    for (size_t i = 0; i < rows.count; i++) {
        round_ns += row_is_timed(&rows.rows[i]) ? rows.rows[i].measured.median_ns : 0;
    }
    double work = case_work(bench_case);
    if (work >= paces[bench_case->op].work) {
        paces[bench_case->op].work = work;
        paces[bench_case->op].seconds_per_work = FEWEST_ROUNDS * round_ns / 1e9 / work;
    }
}

static double seconds_left(const struct sweep *sweep, size_t done)
{
    double seconds = 0;
    for (const struct bench_case *c = sweep->cases + done; c < sweep->cases + sweep->count; c++) {
        if (c->op != OP_EXIT_RATE) {
            seconds += fmax(sweep->budget, paces[c->op].seconds_per_work * case_work(c));
        }
    }
    return seconds;
}

/* Shows the progress line before case number `done`, once the sweep has proved to be long. */
static void show_time_left(const struct sweep *sweep, size_t done)
{
    static bool is_long;
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    double seconds = seconds_left(sweep, done);
    is_long |= seconds >= LONG_SWEEP_SECONDS;
    if (!is_long) {
        return;
    }
    /* A reader such as tee may be about to put the last case on the same terminal. */
    if (!isatty(STDOUT_FILENO)) {
        usleep(PIPE_DELAY_US);
    }
    bool in_minutes = seconds >= 100;
    progress_show(phrase("case %zu of %zu, about %.0f %s left", done + 1, sweep->count,
                         fmax(1, in_minutes ? seconds / 60 : seconds), in_minutes ? "min" : "s"));
}

/* ---- The loop ---- */

struct outputs {
    const struct session_request *request;
    struct report report;
    struct result_file file;
    struct results done;    /* what --resume found */
    struct case_result run; /* every row so far, for the history */
};

static enum status show_case(struct outputs *outputs, struct case_rows rows)
{
    for (size_t i = 0; i < rows.count && outputs->request->history != NULL; i++) {
        APPEND(outputs->run.rows, outputs->run.count, rows.rows[i]);
    }
    progress_hide();
    report_case(&outputs->report, rows);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        warn("cannot write standard output");
        return STATUS_TROUBLE;
    }
    return STATUS_OK;
}

/* Measures a case, and writes its rows to the file of -o and to standard output. */
static enum status measure_case(const struct session *session, struct outputs *outputs,
                                const struct bench_case *bench_case, case_measurer *measure)
{
    struct case_result result = {0};
    enum status status = measure(session, bench_case, &result);
    progress_hide();
    if (status == STATUS_OK) {
        const struct case_rows rows = {result.rows, result.count};
        learn_pace(bench_case, rows);
        const bool written =
            outputs->request->output == NULL || result_file_append(&outputs->file, rows);
        status = show_case(outputs, rows) == STATUS_OK && written ? STATUS_OK : STATUS_TROUBLE;
    }
    free(result.rows);
    return status;
}

/* Reports a part without cases. CSV and JSON stay well-formed, since a program may read them. */
static void report_empty_shard(struct writer to)
{
    if (to.format == FORMAT_CSV) {
        put_csv_header(to.out);
    } else if (to.format == FORMAT_JSON) {
        fputs("[]\n", to.out);
    } else {
        warnx("this part is empty: the sweep has fewer cases than parts");
    }
}

static enum status measure_sweep(const struct session *session, struct outputs *outputs,
                                 case_measurer *measure)
{
    if (session->sweep.count == 0) {
        report_empty_shard(outputs->report.to);
    }
    enum status status = STATUS_OK;
    for (size_t i = 0; i < session->sweep.count && status == STATUS_OK; i++) {
        const struct bench_case *next = &session->sweep.cases[i];
        const struct case_rows done = resumed_rows(&outputs->done, &session->facts, next);
        if (done.count > 0) {
            status = show_case(outputs, done);
        } else {
            show_time_left(&session->sweep, i);
            status = measure_case(session, outputs, next, measure);
        }
    }
    report_end(&outputs->report);
    return status;
}

/* Opens the file of -o, if there is one. A run that is resumed keeps its date. */
static bool open_output(struct session *session, struct outputs *outputs)
{
    const char *path = outputs->request->output;
    if (outputs->request->resumes &&
        resume_sweep(path, &session->sweep, &session->facts, &outputs->file, &outputs->done)) {
        if (outputs->done.case_count > 0) {
            session->facts.date = outputs->done.rows[0].run.date;
        }
        return true;
    }
    return path == NULL || result_file_open(&outputs->file, path);
}

static void prepare_process(const struct session_request *request)
{
    if (request->resumes && request->output == NULL) {
        errx(STATUS_TROUBLE, "--resume needs the file of the sweep: add -o FILE");
    }
    claim_standard_streams(request->output);
    refuse_shared_stream("--history", request->history);
    /* With SIGPIPE ignored, a closed pipe is an error like a full disk, after which the user is
     * told where the rows are. */
    if (request->output != NULL || request->history != NULL) {
        signal(SIGPIPE, SIG_IGN);
    }
}

enum status run_session(const struct session_request *request, struct sweep sweep,
                        enum format format, case_measurer *measure, void *data)
{
    prepare_process(request);
    struct outputs outputs = {request, .report.to = {stdout, format}};
    struct session session = {sweep, start_run(sweep.seed, request->commit, request->label), data};
    session.facts.sweep = digest_sweep(&sweep, request->counts_instructions);
    const struct shard shard = request->shard;
    if (shard.parts > 0) {
        /* Empty parts are not counted, so that no reader misses them. */
        const size_t parts = keep_shard(&session.sweep, (size_t)shard.part, (size_t)shard.parts);
        session.facts.shard = phrase("%ld/%zu", shard.part, parts);
    }
    if (request->history != NULL) {
        history_check(request->history, request->output, &session.sweep, &session.facts,
                      request->counts_instructions);
    }

    enum status status = STATUS_TROUBLE;
    catch_interrupts();
    if (open_output(&session, &outputs)) {
        status = measure_sweep(&session, &outputs, measure);
        const bool is_complete = status == STATUS_OK;
        const bool stored =
            request->output == NULL || result_file_close(&outputs.file, is_complete);
        if (is_complete && outputs.run.count > 0) {
            history_append(request->history, request->output,
                           (struct case_rows){outputs.run.rows, outputs.run.count},
                           outputs.done.case_count > 0);
        }
        status = is_complete && !stored ? STATUS_TROUBLE : status;
    }
    results_free(&outputs.done);
    free(outputs.run.rows);
    free(sweep.cases);
    return status;
}
