/* The speed of all plain arithmetic against GMP's, in one picture for each kernel, CPU and label.
 */
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/phrase.h"
#include "plot/picture.h"

static bool is_arithmetic_against_gmp(struct cell cell)
{
    const struct row *ours = cell.ours;
    return ours->k == NO_COUNT && strcmp(ours->modulus, "even") != 0 && has_time(cell) &&
           fastest_rival(cell.rows, "gmp") != NULL;
}

static size_t count_lines(struct cells cells)
{
    size_t lines = 0;
    for (struct cells series = {0}; next_group(cells, BY_SERIES, &series);) {
        lines += cells_differ(series, BY_LAMBDA);
    }
    return lines;
}

/* A new list of the versions of GMP that ran. */
static char *gmp_versions(struct cells cells)
{
    char *list = allocate(1, 1);
    for (size_t i = 0; i < cells.count; i++) {
        const char *version = fastest_rival(cells.at[i].rows, "gmp")->version;
        if (strstr(list, version) == NULL) {
            add_to_list(&list, version);
        }
    }
    return list;
}

static void add_picture(struct gallery *gallery, struct cells cells)
{
    struct picture *picture = gallery_add(gallery, "arithmetic.gp", SECTION_ARITHMETIC, cells);
    const char *kernel = cells.at[0].ours->kernel;
    char *machine = picture->subtitle, *versions = gmp_versions(cells);
    picture->name = format_text("arithmetic %s", kernel);
    picture->title = format_text("tmath (%s) against GMP: arithmetic", kernel);
    picture->subtitle =
        format_text("GMP%s%s; %s", versions[0] != '\0' ? " " : "", versions, machine);
    free(versions);
    free(machine);
}

void add_arithmetic(struct gallery *gallery, const struct results *results)
{
    struct cells cells = find_cells(results, is_arithmetic_against_gmp, BY_PLACE);
    for (struct cells machine = {0}; next_group(cells, BY_MACHINE, &machine);) {
        if (count_lines(machine) > 1) {
            add_picture(gallery, machine);
        }
    }
    free(cells.at);
}
