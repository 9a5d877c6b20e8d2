#include "base/streams.h"

#include <err.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/common.h"

/* A terminal or /dev/null can take two writers; in anything else their rows would mix. */
static bool goes_to(int descriptor, const char *path)
{
    struct stat stream, file;
    return fstat(descriptor, &stream) == 0 && stat(path, &file) == 0 && !S_ISCHR(file.st_mode) &&
           stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
}

void refuse_shared_stream(const char *option, const char *path)
{
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO && path != NULL; stream++) {
        if (goes_to(stream, path)) {
            errx(STATUS_TROUBLE, "%s %s: standard %s goes to the same file", option, path,
                 stream == STDOUT_FILENO ? "output" : "error");
        }
    }
}

void claim_standard_streams(const char *path)
{
    if (fcntl(STDOUT_FILENO, F_GETFD) < 0) {
        errx(STATUS_TROUBLE, "standard output is closed; to discard it, use >/dev/null");
    }
    refuse_shared_stream("-o", path);
    /* Each open takes the lowest descriptor that is free. */
    while (fcntl(STDERR_FILENO, F_GETFD) < 0) {
        if (open("/dev/null", O_RDWR) < 0) {
            exit(STATUS_TROUBLE);
        }
    }
}
