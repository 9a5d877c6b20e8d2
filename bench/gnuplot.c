#include "gnuplot.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common.h"
#include "csv_write.h"
#include "text.h"

/* `arguments` starts with the program's name. */
static bool run_program(char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    errno = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    int status;
    return errno == 0 && waitpid(child, &status, 0) == child && status == 0;
}

char *find_gnuplot_scripts(void)
{
    char *version[] = {(char[]){"gnuplot"}, (char[]){"--version"}, NULL};
    if (!run_program(version)) {
        errx(STATUS_TROUBLE, "plot needs gnuplot, which is not installed or does not run; "
                             "on Debian and Ubuntu: apt-get install gnuplot-nox");
    }
    char *program = realpath("/proc/self/exe", NULL);
    if (program == NULL) {
        err(STATUS_TROUBLE, "cannot find the gnuplot scripts: /proc/self/exe");
    }
    const char *home = dirname(program);
    static const char *const places[] = {"gnuplot", "../share/tmath/gnuplot"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        /* With "/.", the gnuplot program beside an installed tmbench is not taken for a folder. */
        char *folder = format_text("%s/%s/.", home, places[i]);
        if (access(folder, R_OK) == 0) {
            free(program);
            return folder;
        }
        free(folder);
    }
    errx(STATUS_TROUBLE, "the gnuplot scripts are neither in %s/%s nor in %s/%s", home, places[0],
         home, places[1]);
}

/* The texts that the titles carry are left out: gnuplot cannot read a line end in a cell. */
static bool write_data(const struct picture *picture, char *path)
{
    int descriptor = mkstemp(path);
    FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (out == NULL) {
        return false;
    }
    put_csv_header(out);
    for (size_t i = 0; i < picture->case_count; i++) {
        for (size_t j = 0; j < picture->cases[i].count; j++) {
            struct row row = picture->cases[i].rows[j];
            row.label = row.cpu = "";
            put_csv_row(out, &row);
        }
    }
    bool written = !ferror(out);
    return fclose(out) == 0 && written;
}

static char *text_setting(const char *name, const char *text)
{
    char *line = one_line(text);
    char *setting = format_text("%s=%s", name, line);
    free(line);
    return setting;
}

bool draw_picture(const struct picture *picture, const char *scripts, const char *folder)
{
    char *script = format_text("%s/%s", scripts, picture->script);
    char *data = format_text("%s/.data-XXXXXX", folder);
    char *image = format_text("%s/%s", folder, picture->name);
    char *title = text_setting("title", picture->title);
    char *subtitle = text_setting("subtitle", picture->subtitle);
    enum { FIXED = 8 };
    char *arguments[FIXED + MAX_SETTINGS + 1] = {
        (char[]){"gnuplot"},
        (char[]){"--default-settings"},
        (char[]){"-c"},
        script,
        data,
        image,
        title,
        subtitle,
    };
    for (size_t i = 0; i < MAX_SETTINGS; i++) {
        arguments[FIXED + i] = picture->settings[i];
    }

    bool drawn = write_data(picture, data);
    if (!drawn) {
        warn("cannot write in %s", folder);
    } else if (!(drawn = run_program(arguments))) {
        warnx("gnuplot could not draw %s", image);
    }
    unlink(data);
    free(script);
    free(data);
    free(image);
    free(title);
    free(subtitle);
    return drawn;
}
