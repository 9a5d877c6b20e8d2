#include "rows/result_file.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/common.h"
#include "rows/csv_append.h"
#include "rows/csv_kind.h"

char *backup_of(const char *path)
{
    char *target = realpath(path, NULL);
    if (target == NULL && errno == ENOMEM) {
        out_of_memory();
    }
    char *backup = target != NULL ? format_text("%s~", target) : NULL;
    free(target);
    return backup;
}

/* Renaming would remove a link or a pipe there, not write through it. */
static bool may_drop(const char *backup)
{
    struct stat status;
    if (lstat(backup, &status) == 0 && !S_ISREG(status.st_mode)) {
        warnx(
            "will not replace %s: it is not a regular file; move it away, or give -o another name",
            backup);
        return false;
    }
    return may_replace(backup, &single_run_kind);
}

bool may_displace(const char *path)
{
    char *backup = backup_of(path);
    const bool may = may_replace(path, &results_kind) && (backup == NULL || may_drop(backup));
    free(backup);
    return may;
}

static void open_beside(struct result_file *file, const char *path, mode_t mode)
{
    /* Through any symbolic link, so that the link stays one. */
    file->destination = realpath(path, NULL);
    if (file->destination != NULL && access(file->destination, W_OK) == 0) {
        file->path = format_text("%s.partial-XXXXXX", file->destination);
        file->descriptor = mkostemp(file->path, O_CLOEXEC);
    }
    if (file->descriptor >= 0) {
        fchmod(file->descriptor, mode & ACCESSPERMS);
    }
}

bool result_file_open(struct result_file *file, const char *path)
{
    *file = (struct result_file){.descriptor = -1};
    struct stat status;
    const bool is_taken = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    if (!(is_taken ? may_displace(path) : may_replace(path, &results_kind))) {
        return false;
    }
    if (is_taken) {
        file->created = true;
        open_beside(file, path, status.st_mode);
    } else {
        file->created = lstat(path, &status) != 0;
        file->path = format_text("%s", path);
        file->descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    }
    if (file->descriptor < 0) {
        warn("cannot write %s%s", path,
             file->destination != NULL && file->path != NULL ? " by way of a file beside it" : "");
        free(file->path);
        free(file->destination);
        return false;
    }
    /* Only to keep --resume away while this run lasts, so a failure is no obstacle. */
    flock(file->descriptor, LOCK_SH | LOCK_NB);
    if (!append_rows(file->descriptor, file->path, &file->layout, (struct case_rows){NULL, 0})) {
        result_file_close(file, false);
        return false;
    }
    return true;
}

bool result_file_append(struct result_file *file, struct case_rows rows)
{
    bool written = append_rows(file->descriptor, file->path, &file->layout, rows);
    file->has_rows |= written;
    return written;
}

static bool take_destination(const struct result_file *file)
{
    /* Again, as a run may last for hours. */
    if (!may_displace(file->destination)) {
        warnx("the results are in %s", file->path);
        return false;
    }
    char *backup = format_text("%s~", file->destination);
    bool taken = rename(file->destination, backup) == 0;
    if (taken) {
        warnx("the earlier %s is kept as %s", file->destination, backup);
        taken = rename(file->path, file->destination) == 0;
    }
    if (!taken) {
        warn("the results are in %s, as they cannot replace %s", file->path, file->destination);
    }
    free(backup);
    return taken;
}

bool result_file_close(struct result_file *file, bool run_is_complete)
{
    /* Another run may have put its file in the place of this one. */
    const bool is_ours = file->created && is_at(file->descriptor, file->path);
    /* Some file systems report a full disk only here. */
    bool stored = file->destination == NULL || fsync(file->descriptor) == 0;
    stored = close(file->descriptor) == 0 && stored;
    if (!stored) {
        warn("cannot write %s", file->path);
    }

    if (run_is_complete && stored) {
        stored = file->destination == NULL || take_destination(file);
    } else if (file->has_rows && file->destination != NULL) {
        warnx("%s is unchanged; the finished cases are in %s", file->destination, file->path);
    } else if (file->has_rows) {
        warnx("the finished cases are in %s", file->path);
    } else if (is_ours) {
        unlink(file->path);
    }
    free(file->path);
    free(file->destination);
    return stored;
}
