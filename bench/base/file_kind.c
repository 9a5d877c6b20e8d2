#include "base/file_kind.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* ---- The kinds ---- */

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

enum { HEAD_SIZE = 1 << 10 };

/* Somebody's own page about the results may well have this title, but not this style too. */
static bool is_page(FILE *in)
{
    return comes_to(in, "<title>tmbench results", HEAD_SIZE) &&
           comes_to(in, "tr.case {", HEAD_SIZE);
}

/* gnuplot signs its work, and canvas.gp gives each picture a subtitle in a grey of its own. */
static bool is_our_svg(FILE *in)
{
    return comes_to(in, "<desc>Produced by GNUPLOT", HEAD_SIZE) &&
           comes_to(in, "fill=\"rgb(68,68,68)\"", MOST_SEARCHED);
}

/* A PNG from gnuplot has no signature, but cairo's choice of chunks is rare: between the header and
 * the pixels it has a white background and nothing else. Image editors add their own. */
static bool is_our_png(FILE *in)
{
    enum { HEADER_SIZE = 13, CHECK_SIZE = 4, LENGTH_SIZE = 4 };
    return GOES_ON_WITH(in, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR") &&
           fseek(in, HEADER_SIZE + CHECK_SIZE + LENGTH_SIZE, SEEK_CUR) == 0 &&
           GOES_ON_WITH(in, "bKGD\0\xff\0\xff\0\xff") &&
           fseek(in, CHECK_SIZE + LENGTH_SIZE, SEEK_CUR) == 0 && GOES_ON_WITH(in, "IDAT");
}

static bool is_picture(FILE *in)
{
    return is_our_png(in) || is_our_svg(in);
}

const struct file_kind page_kind = {"a page of tmbench plot", is_page};
const struct file_kind picture_kind = {"a picture of tmbench plot", is_picture};

/* ---- Paths ---- */

bool may_replace(const char *path, const struct file_kind *kind)
{
    struct stat status;
    /* If there is an obstacle, writing will meet it too, and name it. */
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

bool is_at(int descriptor, const char *path)
{
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}
