#include "rows/layout.h"

#include <string.h>

#include "base/common.h"
#include "race/cases.h"

struct layout own_layout(void)
{
    struct layout layout = {.cells = COLUMN_TOTAL};
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        layout.positions[i] = (long)i;
    }
    return layout;
}

const struct column *column_at(const struct layout *layout, size_t position)
{
    if (position < COLUMN_TOTAL && layout->positions[position] == (long)position) {
        return &columns[position];
    }
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        if (layout->positions[i] == (long)position) {
            return &columns[i];
        }
    }
    return NULL;
}

const char *line_end(const struct layout *layout)
{
    return layout->uses_crlf ? "\r\n" : "\n";
}

static bool lacks(const struct layout *layout, const char *name)
{
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        if (strcmp(columns[i].name, name) == 0) {
            return layout->positions[i] < 0;
        }
    }
    return true;
}

const char *vital_column_lacking(const struct layout *layout, const struct row *row)
{
    const struct {
        const char *name;
        bool is_vital;
    } needs[] = {
        {"commit", true},
        {"date", true},
        {"label", row->label[0] != '\0'},
        {"shard", row->shard[0] != '\0'},
        {"sweep", row->shard[0] != '\0'},
        {"race", strcmp(row->race, races[RACE_PLAIN].name) != 0},
        {"inputs", row->inputs[0] != '\0'},
        {"batch", row->batch != NO_COUNT},
        {"base_bits", row->base_bits != NO_COUNT},
        {"exit_rate", row->base_bits != NO_COUNT},
        {"threads", row_has_threads(row)},
        {"instructions", row->instructions > 0},
    };
    for (size_t i = 0; i < COUNT_OF(needs) && layout->cells > 0; i++) {
        if (needs[i].is_vital && lacks(layout, needs[i].name)) {
            return needs[i].name;
        }
    }
    return NULL;
}
