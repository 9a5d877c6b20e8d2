#include "plot/gnuplot.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/phrase.h"
#include "base/whole_file.h"
#include "rows/csv_write.h"

/* `arguments` starts with the program's name. */
static bool run_program(char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0) != 0 ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) != 0) {
        out_of_memory();
    }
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
        check_memory();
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

/* gnuplot misreads quotes and line ends in a cell, but turns octal escapes back into characters.
 * Only those of three digits mean the same to versions 5 and 6. */
static char *escaped_line(const char *text)
{
    enum { ESCAPE_SIZE = sizeof "\\000" };
    char *line = one_line(text);
    char *escaped = allocate(strlen(line) + 1, ESCAPE_SIZE);
    char *end = escaped;
    for (const unsigned char *c = (const unsigned char *)line; *c != '\0'; c++) {
        end += snprintf(end, ESCAPE_SIZE, "\\%03o", *c);
    }
    free(line);
    return escaped;
}

/* The titles carry the CPU and kernel, so the data needs only the name of a run in a trend, or of
 * an overlaid source. */
static char *label_for(const struct picture *picture, const struct row *row)
{
    if (picture->section == SECTION_TRENDS) {
        /* trend.gp takes off the apostrophe that guards a cell in a spreadsheet. */
        return format_text("'%s", row->label);
    }
    if (!picture->overlays) {
        return allocate(1, 1);
    }
    char *name = describe_source(row, picture->naming);
    add_to_list(&name, name[0] == '\0' ? "no label" : "");
    return name;
}

static void put_cell(FILE *out, const struct picture *picture, struct cell cell)
{
    char *name = label_for(picture, cell.ours);
    char *label = escaped_line(name), *commit = escaped_line(cell.ours->commit);
    for (size_t i = 0; i < cell.rows.count; i++) {
        struct row row = cell.rows.rows[i];
        if (row_is_rival(&row) || strcmp(row.kernel, cell.ours->kernel) == 0) {
            row.label = label;
            row.commit = commit;
            row.cpu = row.kernel = row.compiler = "";
            put_csv_row(out, &row);
        }
    }
    free(commit);
    free(label);
    free(name);
}

static bool write_data(const struct picture *picture, const char *path)
{
    FILE *out = fopen(path, "w");
    if (out == NULL) {
        return false;
    }
    put_csv_header(out);
    for (size_t i = 0; i < picture->cells.count; i++) {
        put_cell(out, picture, picture->cells.at[i]);
    }
    bool written = !ferror(out);
    return fclose(out) == 0 && written;
}

/* gnuplot ends well even if it could not write, so only a picture's last bytes show it whole. */
static bool is_whole(const char *bytes, size_t size)
{
    static const char svg_end[] = "</svg>", png_end[] = "IEND\xae\x42\x60\x82";
    enum { TAIL = 16 };
    return size >= TAIL && (memmem(bytes + size - TAIL, TAIL, svg_end, strlen(svg_end)) != NULL ||
                            memmem(bytes + size - TAIL, TAIL, png_end, strlen(png_end)) != NULL);
}

/* The picture gets its name only once it is whole, so a failure costs no earlier one. */
static bool publish(const char *draft, const char *image)
{
    const int descriptor = open(draft, O_RDONLY);
    struct stat status;
    const size_t size =
        descriptor >= 0 && fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
    char *bytes = allocate(size + 1, 1);
    bool done = size > 0 && read(descriptor, bytes, size) == (ssize_t)size && is_whole(bytes, size);
    if (descriptor >= 0) {
        close(descriptor);
    }
    if (done) {
        done = write_whole_file(image, &picture_kind, bytes, size);
    } else {
        warnx("gnuplot could write only part of %s: is the disk full?", image);
    }
    free(bytes);
    return done;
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
    /* In a new folder, no name can be that of somebody's file. */
    char *work = format_text("%s/.draft-XXXXXX", folder);
    if (mkdtemp(work) == NULL) {
        warn("cannot write in %s", folder);
        free(work);
        return false;
    }
    char *script = format_text("%s/%s", scripts, picture->script);
    char *data = format_text("%s/data.csv", work);
    char *draft = format_text("%s/%s", work, picture->name);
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
        draft,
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
    } else {
        drawn = publish(draft, image);
    }
    unlink(data);
    unlink(draft);
    rmdir(work);
    free(work);
    free(draft);
    free(script);
    free(data);
    free(image);
    free(title);
    free(subtitle);
    return drawn;
}
