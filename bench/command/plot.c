#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/names.h"
#include "base/whole_file.h"
#include "command/commands.h"
#include "plot/gnuplot.h"
#include "plot/page.h"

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

static bool can_write_all(const char *folder, const char *page, const struct gallery *gallery)
{
    bool can = can_write_whole_file(page, &page_kind);
    for (size_t i = 0; i < gallery->count && can; i++) {
        char *image = format_text("%s/%s", folder, gallery->pictures[i].name);
        can = can_write_whole_file(image, &picture_kind);
        free(image);
    }
    return can;
}

static bool write_page(const char *path, const struct gallery *gallery,
                       const struct results *results, size_t rows_read)
{
    char *text;
    FILE *out = open_text(&text);
    put_page(out, gallery, results, rows_read);
    fclose(out);
    const bool written = write_whole_file(path, &page_kind, text, strlen(text));
    if (written) {
        puts(path);
    }
    free(text);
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
    char *page = format_text("%s/index.html", options->output);
    bool done = can_write_all(options->output, page, &gallery);
    for (size_t i = 0; i < gallery.count && done; i++) {
        done = draw_picture(&gallery.pictures[i], scripts, folder);
    }
    done = done && write_page(page, &gallery, &latest, results.row_count);

    free(latest.cases);
    free(page);
    free(folder);
    free(scripts);
    gallery_free(&gallery);
    results_free(&results);
    return done ? STATUS_OK : STATUS_TROUBLE;
}
