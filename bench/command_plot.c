#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "commands.h"
#include "gnuplot.h"
#include "names.h"
#include "report.h"
#include "text.h"

static void (*const picture_kinds[])(struct gallery *, const struct results *) = {add_heat_maps};

static const char PAGE_START[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>tmbench results</title>\n<style>\n"
    "body { font-family: sans-serif; margin: 2em; color: #111; background: #fff }\n"
    "img { max-width: 100%; vertical-align: top; margin: 0 1em 1em 0 }\n"
    "table { border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: 0.15em 0.7em; text-align: right; white-space: nowrap }\n"
    "tr > :nth-child(3), tr > :last-child { text-align: left }\n"
    "tr.case { border-top: 1px solid #bbb }\n"
    "</style>\n</head>\n<body>\n<h1>tmbench results</h1>\n<h2>Speed against the rivals</h2>\n";

static const char LEGEND[] =
    "A cell is the rival's median time, with its fastest call, divided by tmath's in the same run. "
    "Above 1, in blue, tmath is faster; below 1, in orange, slower. A blank cell was not measured. "
    "Of several runs of one cell, the last in the files is shown.";

static const char NO_PICTURES[] = "No case has times of both tmath and a rival: nothing to draw.";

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

static void put_page(FILE *out, const struct gallery *gallery, const struct results *results)
{
    fprintf(out, "%s<p>%s</p>\n", PAGE_START, gallery->count > 0 ? LEGEND : NO_PICTURES);
    for (size_t i = 0; i < gallery->count; i++) {
        fprintf(out, "<img src=\"%s\" alt=\"", gallery->pictures[i].name);
        put_html(out, gallery->pictures[i].title);
        fputs("; ", out);
        put_html(out, gallery->pictures[i].subtitle);
        fputs("\">\n", out);
    }
    fputs("<h2>Timings</h2>\n", out);
    struct report report = {.out = out, .format = FORMAT_HTML};
    report_all(&report, results);
    fputs("</body>\n</html>\n", out);
}

static bool write_page(const char *folder, const struct gallery *gallery,
                       const struct results *results)
{
    char *path = format_text("%s/index.html", folder);
    FILE *out = fopen(path, "w");
    bool written = out != NULL;
    if (written) {
        put_page(out, gallery, results);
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
    results_load(&results, options->files, options->file_count);
    struct gallery gallery = {NULL, 0};
    for (size_t i = 0; i < COUNT_OF(picture_kinds); i++) {
        picture_kinds[i](&gallery, &results);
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
    done = done && write_page(options->output, &gallery, &results);

    free(folder);
    free(scripts);
    gallery_free(&gallery);
    results_free(&results);
    return done ? STATUS_OK : STATUS_TROUBLE;
}
