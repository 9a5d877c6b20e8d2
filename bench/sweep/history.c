#include "sweep/history.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_kind.h"
#include "rows/csv_append.h"
#include "rows/csv_read.h"
#include "rows/result_file.h"

struct history {
    int descriptor; /* closing it gives up the lock */
    struct csv_file file;
    struct results results;
};

/* The whole file is read, so that no run is added where no reader could reach it. */
static void history_open(struct history *history, const char *path)
{
    *history = (struct history){.file.path = strcmp(path, "-") == 0 ? "./-" : path};
    for (;;) {
        struct stat status;
        history->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE);
        if (history->descriptor < 0 || fstat(history->descriptor, &status) != 0) {
            err(STATUS_TROUBLE, "cannot write %s", path);
        }
        if (!S_ISREG(status.st_mode)) {
            errx(STATUS_TROUBLE, "--history %s: not a regular file", path);
        }
        if (flock(history->descriptor, LOCK_EX) != 0) {
            err(STATUS_TROUBLE, "cannot lock %s", path);
        }
        /* Whoever held the lock may have put another file in its place. */
        if (is_at(history->descriptor, path)) {
            break;
        }
        close(history->descriptor);
    }
    read_csv(&history->results, &history->file);
}

static void history_close(struct history *history)
{
    results_free(&history->results);
    close(history->descriptor);
}

static void require_columns(const struct history *history, const struct row *row)
{
    const char *name = vital_column_lacking(&history->file.layout, row);
    if (name != NULL) {
        errx(STATUS_TROUBLE,
             "%s lacks the column '%s', which this run needs; "
             "'tmbench table --format csv' prints the file with every column",
             history->file.path, name);
    }
}

void history_check(const struct session *session)
{
    const struct options *options = session->options;
    struct history history;
    history_open(&history, options->history);
    if (options->output != NULL && is_at(history.descriptor, options->output)) {
        errx(STATUS_TROUBLE, "--history %s: -o names the same file", options->history);
    }
    char *backup = options->output != NULL ? backup_of(options->output) : NULL;
    if (backup != NULL && is_at(history.descriptor, backup)) {
        errx(STATUS_TROUBLE, "--history %s: -o keeps its earlier file there", options->history);
    }
    free(backup);
    for (size_t i = 0; i < session->sweep.count; i++) {
        /* The case, with stand-ins for what its contenders will fill in. */
        struct row row = case_row(&session->facts, &session->sweep.cases[i]);
        for (size_t j = 0; j < options->threads.count && !row_has_threads(&row); j++) {
            row.threads = options->threads.values[j];
        }
        row.instructions = options->command == COMMAND_COUNT ? 1 : 0;
        require_columns(&history, &row);
    }
    if (history.file.layout.cells == 0 &&
        !append_rows(history.descriptor, options->history, &history.file.layout,
                     (struct case_rows){NULL, 0})) {
        exit(STATUS_TROUBLE);
    }
    history_close(&history);
}

/* As far as the file's columns can tell. */
static bool holds_row(const struct history *history, const struct row *row)
{
    const struct results *results = &history->results;
    for (size_t at = 0; at < results->row_count; at++) {
        const struct row *old = &results->rows[at];
        bool is_same = true;
        for (size_t i = 0; i < COLUMN_TOTAL && is_same; i++) {
            /* A spreadsheet may have rounded the fractions. */
            is_same = history->file.layout.positions[i] < 0 || columns[i].type == COLUMN_REAL ||
                      columns[i].type == COLUMN_MEAN || compare_cells(old, row, &columns[i]) == 0;
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

static void name_lost_columns(const struct history *history, struct case_rows run)
{
    for (size_t i = 0; i < COLUMN_TOTAL && history->file.layout.cells > 0; i++) {
        for (size_t j = 0; j < run.count && history->file.layout.positions[i] < 0; j++) {
            if (!cell_is_empty(&run.rows[j], &columns[i])) {
                warnx("%s has no column '%s', so that is left out", history->file.path,
                      columns[i].name);
                break;
            }
        }
    }
}

static void add_run(struct history *history, struct case_rows run)
{
    const char *path = history->file.path;
    /* Again, as the file may have been edited during the run. */
    for (size_t i = 0; i < run.count; i++) {
        require_columns(history, &run.rows[i]);
    }
    name_lost_columns(history, run);
    off_t end = lseek(history->descriptor, 0, SEEK_END);
    if (!append_rows(history->descriptor, path, &history->file.layout, run)) {
        exit(STATUS_TROUBLE);
    }
    /* Some file systems report a full disk only here. */
    if (fsync(history->descriptor) != 0) {
        warn("cannot write %s", path);
        if (ftruncate(history->descriptor, end) != 0) {
            warn("%s may end in half a row", path);
        }
        exit(STATUS_TROUBLE);
    }
}

/* A run that has been measured, perhaps for hours, and is not in the history yet. */
static struct {
    const struct options *options;
    struct case_rows run;
} pending;

/* Runs at exit, which is how the reader refuses a file too. */
static void rescue_pending_run(void)
{
    if (pending.options == NULL) {
        return;
    }
    warnx("the run was not added to %s", pending.options->history);
    if (pending.options->output != NULL) {
        warnx("it is in %s, and the same command with --resume adds it", pending.options->output);
        return;
    }
    const char *directory = getenv("TMPDIR");
    char *path = format_text("%s/tmbench-XXXXXX.csv",
                             directory != NULL && directory[0] != '\0' ? directory : P_tmpdir);
    int descriptor = mkstemps(path, sizeof ".csv" - 1);
    if (descriptor >= 0) {
        bool written = append_rows(descriptor, path, &(struct layout){0}, pending.run);
        if (close(descriptor) == 0 && written) {
            warnx("it is in %s", path);
        } else {
            unlink(path);
        }
    }
    free(path);
}

void history_append(const struct options *options, struct case_rows run, bool was_resumed)
{
    pending.options = options;
    pending.run = run;
    atexit(rescue_pending_run);

    struct history history;
    history_open(&history, options->history);
    if (!was_resumed || !holds_row(&history, &run.rows[0])) {
        add_run(&history, run);
    }
    history_close(&history);
    pending.options = NULL;
}
