#include "base/whole_file.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/common.h"

bool write_all(int descriptor, const char *text, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, text, size);
        if (written < 0) {
            return false;
        }
        text += written;
        size -= (size_t)written;
    }
    return true;
}

/* With a NULL text, this and the next go as far as they can without touching the path. */
static bool write_to_device(const char *path, const char *text, size_t size)
{
    if (text == NULL) {
        return true;
    }
    const int descriptor = open(path, O_WRONLY);
    if (descriptor < 0) {
        return false;
    }
    const bool written = write_all(descriptor, text, size);
    return close(descriptor) == 0 && written;
}

static bool replace_file(const char *path, const char *text, size_t size, mode_t mode)
{
    char *draft = format_text("%s.partial-XXXXXX", path);
    const int descriptor = mkstemp(draft);
    bool done = descriptor >= 0;
    if (done) {
        fchmod(descriptor, mode);
        done = text == NULL || (write_all(descriptor, text, size) && fsync(descriptor) == 0);
        done = close(descriptor) == 0 && done && (text == NULL || rename(draft, path) == 0);
        if (!done || text == NULL) {
            unlink(draft);
        }
    }
    free(draft);
    return done;
}

static bool store(const char *path, const char *text, size_t size)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        /* A link that leads nowhere is still somebody's link. */
        return errno == ENOENT && lstat(path, &status) != 0 &&
               replace_file(path, text, size, DEFFILEMODE & ~mask);
    }
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (access(path, W_OK) != 0) {
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        return write_to_device(path, text, size);
    }
    /* Through any symbolic link, so that the link stays one. */
    char *target = realpath(path, NULL);
    const bool done =
        target != NULL && replace_file(target, text, size, status.st_mode & ACCESSPERMS);
    free(target);
    return done;
}

bool write_whole_file(const char *path, const struct file_kind *kind, const char *text, size_t size)
{
    if (!may_replace(path, kind)) {
        return false;
    }
    const bool done = store(path, text, size);
    if (!done) {
        warn("cannot write %s", path);
    }
    return done;
}

bool can_write_whole_file(const char *path, const struct file_kind *kind)
{
    return write_whole_file(path, kind, NULL, 0);
}
