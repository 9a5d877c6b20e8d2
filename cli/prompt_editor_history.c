/* The history and its file. It shows what its owner worked on, so nobody else can read it. */
#include "prompt_editor.h"

#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HISTORY_ENTRIES = 1000 };

/* Empty if nothing is to be saved. */
static char path[PATH_MAX];

/* The XDG Base Directory Specification has relative paths ignored. */
static void choose_path(void)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    const char *chosen = getenv("TMCALC_HISTORY");
    int length = 0;
    if (chosen != NULL) {
        length = snprintf(path, sizeof path, "%s", chosen);
    } else if (state != NULL && state[0] == '/') {
        length = snprintf(path, sizeof path, "%s/tmcalc/history", state);
    } else if (home != NULL && home[0] == '/') {
        length = snprintf(path, sizeof path, "%s/.local/state/tmcalc/history", home);
    }
    /* Saving replaces the file, which must not happen to the likes of /dev/null. */
    struct stat file;
    if ((size_t)length >= sizeof path || (stat(path, &file) == 0 && !S_ISREG(file.st_mode))) {
        path[0] = '\0';
    }
}

/* A failure shows when the file is written. */
static void make_folders(void)
{
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

/* NULL when memory has run out. `*foreign` tells of a file that holds something else. */
static History *load(bool *foreign)
{
    History *entries = history_init();
    if (entries != NULL) {
        HistEvent event;
        struct stat file;
        history(entries, &event, H_SETSIZE, HISTORY_ENTRIES);
        history(entries, &event, H_SETUNIQUE, 1);
        *foreign = stat(path, &file) == 0 && file.st_size > 0 &&
                   history(entries, &event, H_LOAD, path) < 0;
    }
    return entries;
}

History *history_open(void)
{
    bool foreign;
    choose_path();
    return load(&foreign);
}

/* H_SAVE would empty the file first, and then overlook a write that fails. False with errno set. */
static bool save_as(History *entries, char *draft, const char *target)
{
    const int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return false;
    }
    HistEvent event;
    FILE *file = fdopen(descriptor, "w");
    bool saved = file != NULL && history(entries, &event, H_SAVE_FP, file) >= 0 && !ferror(file);
    saved = (file != NULL ? fclose(file) : close(descriptor)) == 0 && saved &&
            rename(draft, target) == 0;
    if (!saved) {
        const int cause = errno;
        unlink(draft);
        errno = cause;
    }
    return saved;
}

/* A rename would replace a file that is read-only, and a symbolic link. So the file is opened for
 * writing first, which also creates the one that a link points to, and the link is followed. */
static bool save(History *entries)
{
    make_folders();
    const int descriptor = open(path, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    char target[PATH_MAX], draft[PATH_MAX + sizeof ".XXXXXX"];
    if (descriptor < 0 || close(descriptor) != 0 || realpath(path, target) == NULL) {
        return false;
    }
    snprintf(draft, sizeof draft, "%s.XXXXXX", target);
    return save_as(entries, draft, target);
}

/* Returns the cause of a failure, or NULL. The file is read afresh, since another tmcalc may have
 * added to it. */
static const char *append_to_file(const char *text)
{
    bool foreign;
    History *saved = load(&foreign);
    if (saved == NULL) {
        return strerror(ENOMEM);
    }
    HistEvent event;
    const char *cause = foreign                                     ? "it is not a readable history"
                        : history(saved, &event, H_ENTER, text) < 0 ? strerror(ENOMEM)
                        : !save(saved)                              ? strerror(errno)
                                                                    : NULL;
    history_end(saved);
    return cause;
}

void history_save(const char *text)
{
    const char *cause = path[0] != '\0' ? append_to_file(text) : NULL;
    if (cause != NULL) {
        report(STATUS_LIMIT, "the history is not saved in %s: %s", path, cause);
        path[0] = '\0';
    }
}
