#include "base/file_kind.h"

#include <err.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool goes_on_with(FILE *in, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const int c = getc(in);
        if (c != (unsigned char)bytes[i]) {
            ungetc(c, in);
            return false;
        }
    }
    return true;
}

bool comes_to(FILE *in, const char *text, long most)
{
    for (int c; most > 0 && (c = getc(in)) != EOF; most--) {
        if (c == text[0] && goes_on_with(in, text + 1, strlen(text) - 1)) {
            return true;
        }
    }
    return false;
}

bool may_replace(const char *path, const struct file_kind *kind)
{
    struct stat status;
    /* If stat fails for another cause than a missing file, the write will fail and report it. */
    if (stat(path, &status) != 0 || S_ISCHR(status.st_mode) || S_ISFIFO(status.st_mode) ||
        (S_ISREG(status.st_mode) && status.st_size == 0)) {
        return true;
    }
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        warn("cannot write %s", path);
        return false;
    }
    bool is_own = false;
    if (S_ISREG(status.st_mode)) {
        FILE *in = fopen(path, "rbe");
        if (in == NULL) {
            warn("will not replace %s, which cannot be read", path);
            return false;
        }
        is_own = kind->recognises(in);
        fclose(in);
    }
    if (!is_own) {
        warnx("will not replace %s: it is not %s; move it away, or give -o another name", path,
              kind->name);
    }
    return is_own;
}
