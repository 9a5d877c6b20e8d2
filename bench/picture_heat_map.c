/* Speed against each rival, and against the faster of them, over λ and k. There is a set of maps
 * for each series, kernel, CPU and label. */
#include <stdlib.h>
#include <string.h>

#include "common.h"
#include "picture.h"

/* A cell of a map: one of our rows, and its case. */
struct cell {
    const struct row *ours;
    struct case_rows rows;
};

static int compare_maps(const struct row *a, const struct row *b)
{
    int order = strcmp(a->cpu, b->cpu);
    order = order != 0 ? order : strcmp(a->label, b->label);
    order = order != 0 ? order : compare_series(a, b);
    return order != 0 ? order : strcmp(a->kernel, b->kernel);
}

/* Of the cells for one place on a map, the one that was read last comes first. */
static int by_map_and_place(const void *left, const void *right)
{
    const struct row *a = ((const struct cell *)left)->ours;
    const struct row *b = ((const struct cell *)right)->ours;
    int order = compare_maps(a, b);
    order = order != 0 ? order : compare_sizes(a, b);
    return order != 0 ? order : (a < b) - (a > b);
}

/* `rival` is NULL for the fastest of all. */
static void add_map(struct gallery *gallery, const struct cell *cells, size_t count,
                    const char *rival)
{
    const struct row *ours = cells[0].ours;
    struct picture *picture = gallery_add(gallery);
    char *series = describe_series(ours);
    picture->script = "heatmap.gp";
    picture->name = format_text("speed %s %s %s %s vs %s", ours->op, ours->modulus, ours->race,
                                ours->kernel, rival != NULL ? rival : "fastest");
    picture->title = format_text("tmath (%s) against %s: %s", ours->kernel,
                                 rival != NULL ? rival : "the faster rival", series);
    picture->subtitle = format_text("%s%s%s", ours->cpu[0] != '\0' ? ours->cpu : "CPU not recorded",
                                    ours->label[0] != '\0' ? ", " : "", ours->label);
    picture->settings[0] = format_text("kernel=%s", ours->kernel);
    picture->settings[1] = format_text("rival=%s", rival != NULL ? rival : "");
    free(series);

    /* Each place gets the last case that has this rival, or else one that keeps it on the axes. */
    picture->cases = allocate(count, sizeof *picture->cases);
    struct case_rows *chosen = NULL;
    for (size_t i = 0; i < count; i++) {
        if (chosen == NULL || compare_sizes(chosen->rows, cells[i].ours) != 0) {
            chosen = &picture->cases[picture->case_count++];
            *chosen = cells[i].rows;
        } else if (fastest_rival(*chosen, rival) == NULL) {
            *chosen = cells[i].rows;
        }
    }
}

static bool has_map_against(const struct gallery *gallery, size_t first, const char *rival)
{
    for (size_t i = first; i < gallery->count; i++) {
        if (strcmp(gallery->pictures[i].settings[1] + strlen("rival="), rival) == 0) {
            return true;
        }
    }
    return false;
}

static void add_maps(struct gallery *gallery, const struct cell *cells, size_t count)
{
    size_t first = gallery->count;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < cells[i].rows.count; j++) {
            const struct row *row = &cells[i].rows.rows[j];
            if (row_is_rival(row) && row_is_timed(row) &&
                !has_map_against(gallery, first, row->impl)) {
                add_map(gallery, cells, count, row->impl);
            }
        }
    }
    /* With several rivals, the map against the fastest leads. */
    size_t rivals = gallery->count - first;
    if (rivals > 1) {
        add_map(gallery, cells, count, NULL);
        struct picture *maps = &gallery->pictures[first];
        struct picture fastest = maps[rivals];
        memmove(maps + 1, maps, rivals * sizeof *maps);
        maps[0] = fastest;
    }
}

void add_heat_maps(struct gallery *gallery, const struct results *results)
{
    struct cell *cells = allocate(results->row_count, sizeof *cells);
    size_t count = 0;
    for (size_t i = 0; i < results->case_count; i++) {
        struct case_rows rows = results->cases[i];
        for (const struct row *row = rows.rows; row < rows.rows + rows.count; row++) {
            if (!row_is_rival(row) && row_is_timed(row) && strcmp(row->algo, "auto") == 0) {
                cells[count++] = (struct cell){row, rows};
            }
        }
    }
    qsort(cells, count, sizeof *cells, by_map_and_place);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_maps(cells[first].ours, cells[end].ours) == 0) {
            end++;
        }
        add_maps(gallery, cells + first, end - first);
    }
    free(cells);
}
