/* The history and its file. It may hold keys, so only its owner can read it. */
#include "prompt_editor.h"

#include "report.h"

#include <errno.h>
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
    /* Saving changes a file's mode, which must not happen to the likes of /dev/null. */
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

/* Returns the cause of a failure, or NULL. The file is read afresh, since another tmcalc may have
 * added to it. */
static const char *append_to_file(const char *text)
{
    bool foreign;
    History *saved = load(&foreign);
    if (saved == NULL) {
        return strerror(ENOMEM);
    }
    const char *cause = foreign ? "it is not a readable history" : NULL;
    if (!foreign) {
        HistEvent event;
        const mode_t mask = umask(S_IRWXG | S_IRWXO);
        make_folders();
        chmod(path, S_IRUSR | S_IWUSR);
        history(saved, &event, H_ENTER, text);
        cause = history(saved, &event, H_SAVE, path) < 0 ? strerror(errno) : NULL;
        umask(mask);
    }
    history_end(saved);
    return cause;
}

void history_record(History *entries, const char *text)
{
    HistEvent event;
    history(entries, &event, H_ENTER, text);
    const char *cause = path[0] != '\0' ? append_to_file(text) : NULL;
    if (cause != NULL) {
        report(STATUS_LIMIT, "the history is not saved in %s: %s", path, cause);
        path[0] = '\0';
    }
}
