#include "result_file.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common.h"
#include "csv_write.h"

/* Writes the header if there are no rows. After a failure the file ends where it did before. */
static bool write_whole(struct result_file *file, struct case_rows rows)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = checked(open_memstream(&text, &size));
    if (rows.count == 0) {
        put_csv_header(memory);
    }
    for (size_t i = 0; i < rows.count; i++) {
        put_csv_row(memory, &rows.rows[i]);
    }
    fclose(memory);

    bool written = dprintf(file->descriptor, "%s", (char *)checked(text)) == (int)size;
    if (written) {
        file->size += (off_t)size;
    } else {
        warn("cannot write %s", file->path);
        /* EINVAL: a device or pipe, which has no end to restore. */
        if (ftruncate(file->descriptor, file->size) != 0 && errno != EINVAL) {
            warn("%s may end in half a row", file->path);
        }
    }
    free(text);
    return written;
}

static void open_beside(struct result_file *file, const char *path, mode_t mode)
{
    /* Through any symbolic link, so that the link stays one. */
    file->destination = realpath(path, NULL);
    if (file->destination != NULL && access(file->destination, W_OK) == 0) {
        file->path = format_text("%s.partial-XXXXXX", file->destination);
        file->descriptor = mkstemp(file->path);
    }
    if (file->descriptor >= 0) {
        fchmod(file->descriptor, mode & ACCESSPERMS);
    }
}

/* A terminal or /dev/null can take two writers; in anything else their rows would mix. */
static bool goes_to(int descriptor, const char *path)
{
    struct stat stream, file;
    return fstat(descriptor, &stream) == 0 && stat(path, &file) == 0 && !S_ISCHR(file.st_mode) &&
           stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
}

void claim_standard_streams(const char *path)
{
    if (fcntl(STDOUT_FILENO, F_GETFD) < 0) {
        errx(STATUS_TROUBLE, "standard output is closed; to discard it, use >/dev/null");
    }
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO && path != NULL; stream++) {
        if (goes_to(stream, path)) {
            errx(STATUS_TROUBLE, "-o %s: standard %s goes to the same file", path,
                 stream == STDOUT_FILENO ? "output" : "error");
        }
    }
    /* Each open takes the lowest descriptor that is free. */
    while (fcntl(STDERR_FILENO, F_GETFD) < 0) {
        if (open("/dev/null", O_RDWR) < 0) {
            exit(STATUS_TROUBLE);
        }
    }
}

bool result_file_open(struct result_file *file, const char *path)
{
    /* A limit on file size, or a reader of standard output that leaves, is then an error like a
     * full disk, after which the user is told where the rows are. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    *file = (struct result_file){.descriptor = -1};
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        file->created = true;
        open_beside(file, path, status.st_mode);
    } else {
        file->created = lstat(path, &status) != 0;
        file->path = format_text("%s", path);
        file->descriptor = open(path, O_WRONLY | O_CREAT, DEFFILEMODE);
    }
    if (file->descriptor < 0) {
        warn("cannot write %s%s", path,
             file->destination != NULL && file->path != NULL ? " by way of a file beside it" : "");
        free(file->path);
        free(file->destination);
        return false;
    }
    if (!write_whole(file, (struct case_rows){NULL, 0})) {
        result_file_close(file, false);
        return false;
    }
    return true;
}

bool result_file_append(struct result_file *file, struct case_rows rows)
{
    bool written = write_whole(file, rows);
    file->has_rows |= written;
    return written;
}

static bool take_destination(const struct result_file *file)
{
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
    } else if (file->created) {
        unlink(file->path);
    }
    free(file->path);
    free(file->destination);
    return stored;
}
