#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "commands.h"
#include "gnuplot.h"
#include "names.h"
#include "page.h"

static void (*const picture_kinds[])(struct gallery *, const struct results *) = {
    add_arithmetic, add_curves, add_heat_maps};

/* Like mkdir -p. Returns the absolute path, which gnuplot cannot take for a command. */
static char *make_folder(const char *path)
{
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] == '/' || path[length] == '\0') {
            char *part = checked(strndup(path, length));
            if (mkdir(part, ACCESSPERMS) != 0 && errno != EEXIST) {
                err(STATUS_TROUBLE, "cannot make the folder %s", part);
            }
            free(part);
        }
    }
    char *inside = format_text("%s/", path);
    char *absolute = realpath(inside, NULL);
    if (absolute == NULL) {
        err(STATUS_TROUBLE, "cannot write in %s", path);
    }
    free(inside);
    return absolute;
}

static bool write_page(const char *folder, const struct gallery *gallery,
                       const struct results *results, size_t rows_read)
{
    char *path = format_text("%s/index.html", folder);
    FILE *out = fopen(path, "w");
    bool written = out != NULL;
    if (written) {
        put_page(out, gallery, results, rows_read);
        written = !ferror(out);
        written = fclose(out) == 0 && written;
    }
    if (written) {
        puts(path);
    } else {
        warn("cannot write %s", path);
    }
    free(path);
    return written;
}

enum status command_plot(const struct options *options)
{
    if (options->output == NULL) {
        errx(STATUS_TROUBLE, "plot needs -o DIR, the folder for the pictures");
    }
    struct results results;
    results_load_joined(&results, options->files, options->file_count);
    struct gallery gallery = {.paths = options->files};
    add_trends(&gallery, &results);
    struct results latest = without_history(&results);
    for (size_t i = 0; i < COUNT_OF(picture_kinds); i++) {
        picture_kinds[i](&gallery, &latest);
    }
    gallery_name_files(&gallery, picture_format_name((size_t)options->format));
    if (gallery.count == 0) {
        warnx("%s", NO_PICTURES);
    }

    char *scripts = find_gnuplot_scripts();
    char *folder = make_folder(options->output);
    bool done = true;
    for (size_t i = 0; i < gallery.count && done; i++) {
        done = draw_picture(&gallery.pictures[i], scripts, folder);
    }
    done = done && write_page(options->output, &gallery, &latest, results.row_count);

    free(latest.cases);
    free(folder);
    free(scripts);
    gallery_free(&gallery);
    results_free(&results);
    return done ? STATUS_OK : STATUS_TROUBLE;
}
