/* Curves against one size, with the others held as near to the usual as the results allow. */
#include <math.h>
#include <stdlib.h>

#include "base/common.h"
#include "base/phrase.h"
#include "plot/picture.h"

static bool has_plain_time(struct point point)
{
    return point.ours->key.inputs[0] == '\0' && has_time(point);
}

static bool has_exit_time(struct point point)
{
    return point.ours->key.inputs[0] != '\0' && has_time(point);
}

static bool has_speed_up(struct point point)
{
    return has_plain_time(point) && has_baseline(point);
}

static bool has_windows(struct point point)
{
    return has_speed_up(point) && has_explicit(point) && baseline_of(point)->w != NO_COUNT;
}

static bool has_counts(struct point point)
{
    const struct row *row = fastest_explicit(point);
    return has_plain_time(point) && row != NULL && row->w != NO_COUNT &&
           !isnan(row->measured.squarings + row->measured.multiplications);
}

enum { BY_SIZES = BY_LAMBDA | BY_K | BY_N | BY_BATCH, RATE_SIZES = BY_LAMBDA | BY_BASE };

static const struct axis {
    unsigned by;
    const char *column, *name;
} axes[] = {
    {BY_LAMBDA, "lambda", "λ"},
    {BY_K, "k", "k"},
    {BY_N, "n", "n"},
    {BY_BATCH, "batch", "the size of the batch"},
    {BY_BASE, "base_bits", "the base's size"},
};

static const struct kind {
    const char *name, *heading;
    const char *y, *by; /* settings of the script */
    bool (*wanted)(struct point);
    enum section section;
    unsigned axes;   /* the sizes that each get a picture */
    unsigned shares; /* what else varies within a picture */
} kinds[] = {
    {"time", "Time", "time", "contender", has_plain_time, SECTION_CURVES, BY_SIZES, 0},
    {"speedup", "Speed-up", "speedup", "contender", has_speed_up, SECTION_CURVES, BY_SIZES, 0},
    {"windows", "Speed-up of each window", "speedup", "window", has_windows, SECTION_CURVES,
     BY_SIZES, 0},
    {"products", "Products by formula (lines) and count (points)", "products", "window", has_counts,
     SECTION_COUNTS, BY_K, 0},
    {"predicted", "Speed-up predicted by formula (lines) and count (points)", "predicted", "window",
     has_counts, SECTION_COUNTS, BY_K, 0},
    {"overlay time", "Time", "time", "source", has_plain_time, SECTION_OVERLAYS, BY_SIZES,
     BY_SOURCE},
    {"overlay speedup", "Speed-up", "speedup", "source", has_speed_up, SECTION_OVERLAYS, BY_SIZES,
     BY_SOURCE},
    {"exit rate", "Early exits", "exit-rate", "", has_exit_rate, SECTION_EARLY_EXIT, RATE_SIZES,
     RATE_SIZES},
    {"exit time", "Time with and without the early exit", "time", "inputs", has_exit_time,
     SECTION_EARLY_EXIT, BY_SIZES, BY_INPUTS},
};

/* The points along the axis that lie nearest to the usual sizes; none if no line has two points. */
static struct points choose_slice(struct points points, const struct kind *kind, unsigned axis)
{
    const unsigned held = BY_SIZES & ~axis & ~kind->shares;
    struct points best = {0};
    double least = INFINITY;
    for (struct points slice = {0}; next_group(points, held, &slice);) {
        double distance = distance_from_usual(&slice.at[0].ours->key, held);
        if (distance < least && points_differ(slice, axis) &&
            (kind->shares != BY_SOURCE || points_differ(slice, BY_SOURCE))) {
            least = distance;
            best = slice;
        }
    }
    return best;
}

static void add_size(const char **title, const char *name, long size)
{
    if (size != NO_COUNT) {
        add_format(title, ", %s = %ld", name, size);
    }
}

static void add_picture(struct gallery *gallery, struct points slice, const struct kind *kind,
                        const struct axis *axis)
{
    struct picture *picture = gallery_add(gallery, "curves.gp", kind->section, slice);
    picture->settings[0] = phrase("x=%s", axis->column);
    picture->settings[1] = phrase("y=%s", kind->y);
    picture->settings[2] = phrase("by=%s", kind->by);

    /* The titles speak of what all the points have in common. */
    struct row common = *slice.at[0].ours;
    common.key = masked(&common.key, ~(axis->by | kind->shares));
    if (kind->shares == BY_SOURCE) {
        picture->overlays = true;
        picture->naming = naming_for(picture->points, gallery->paths);
        sort_points(picture->points, BY_SOURCE);
        common.run.cpu = picture->naming.cpu ? "several CPUs" : common.run.cpu;
        common.kernel = picture->naming.kernel ? "" : common.kernel;
        common.run.label = "";
    }
    picture->subtitle = describe_grid(&common);
    picture->name =
        phrase("%s by %s %s", kind->name, axis->column, series_stem(&common.key, common.kernel));
    picture->title = phrase("%s against %s", kind->heading, axis->name);
    add_size(&picture->title, "λ", common.key.lambda);
    add_size(&picture->title, "k", common.key.k);
}

void add_curves(struct gallery *gallery, const struct results *results)
{
    for (const struct axis *axis = axes; axis < axes + COUNT_OF(axes); axis++) {
        for (const struct kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
            if (!(kind->axes & axis->by)) {
                continue;
            }
            const unsigned by = (BY_MACHINE | BY_SERIES | BY_INPUTS) & ~kind->shares;
            struct points points = find_points(results, kind->wanted, BY_PLACE | kind->shares);
            for (struct points group = {0}; next_group(points, by, &group);) {
                struct points slice = choose_slice(group, kind, axis->by);
                if (slice.count > 0) {
                    add_picture(gallery, slice, kind, axis);
                }
            }
            free(points.at);
        }
    }
}
