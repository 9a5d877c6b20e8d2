#include "compare/match.h"

#include <math.h>
#include <stdlib.h>

#include "compare/order.h"

static bool has_figure(const struct comparison *comparison, const struct row *row)
{
    return row != NULL && !isnan(compared_figure(row, comparison->source));
}

static struct side take_equal(struct side *side, const struct row *row, row_order *order)
{
    size_t count = 0;
    while (count < side->count && order(side->rows[count], row) == 0) {
        count++;
    }
    const struct side taken = {side->rows, count};
    *side = (struct side){side->rows + count, side->count - count};
    return taken;
}

/* Moves the least rows of two sorted sides to `taken`. False when both sides are empty. */
static bool take_least(struct side *sides, row_order *order, struct side *taken)
{
    const struct side old = sides[OLD_FILE], new = sides[NEW_FILE];
    if (old.count == 0 && new.count == 0) {
        return false;
    }
    const bool old_leads = new.count == 0 || (old.count > 0 && order(*old.rows, *new.rows) < 0);
    const struct row *least = old_leads ? *old.rows : *new.rows;
    for (size_t file = 0; file < FILE_TOTAL; file++) {
        taken[file] = take_equal(&sides[file], least, order);
    }
    return true;
}

/* Each side has one row or none. */
static void add_pair(struct comparison *comparison, const struct side *pair)
{
    const struct row *old = pair[OLD_FILE].count > 0 ? *pair[OLD_FILE].rows : NULL;
    const struct row *new = pair[NEW_FILE].count > 0 ? *pair[NEW_FILE].rows : NULL;
    if (has_figure(comparison, old) && has_figure(comparison, new)) {
        comparison->changes[comparison->count++] = (struct change){.old = *old, .new = *new};
    } else if (has_figure(comparison, old)) {
        comparison->only_old[comparison->only_old_count++] = *old;
    } else if (has_figure(comparison, new)) {
        comparison->only_new[comparison->only_new_count++] = *new;
    }
}

/* With one kernel or window on each side, it is what each machine or build chose: a pair, whatever
 * they are. Among several, each meets only itself. */
static bool is_settled(const struct side *sides)
{
    return sides[OLD_FILE].count <= 1 && sides[NEW_FILE].count <= 1;
}

static void match_windows(struct comparison *comparison, struct side *kernel)
{
    row_order *order = is_settled(kernel) ? compare_contenders : compare_with_windows;
    for (struct side pair[FILE_TOTAL]; take_least(kernel, order, pair);) {
        add_pair(comparison, pair);
    }
}

static void match_kernels(struct comparison *comparison, struct side *contender)
{
    row_order *order = is_settled(contender) ? compare_contenders : compare_with_kernels;
    for (struct side kernel[FILE_TOTAL]; take_least(contender, order, kernel);) {
        match_windows(comparison, kernel);
    }
}

void match_rows(struct comparison *comparison, const struct results *results)
{
    struct side sides[FILE_TOTAL];
    choose_rows(comparison, results, sides);
    const struct side old = sides[OLD_FILE], new = sides[NEW_FILE];
    comparison->changes = allocate(old.count, sizeof *comparison->changes);
    comparison->only_old = allocate(old.count, sizeof *comparison->only_old);
    comparison->only_new = allocate(new.count, sizeof *comparison->only_new);

    for (struct side contender[FILE_TOTAL]; take_least(sides, compare_contenders, contender);) {
        match_kernels(comparison, contender);
    }
    free(old.rows);
    free(new.rows);
}
