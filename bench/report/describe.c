#include "report/describe.h"

#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/escape.h"
#include "base/phrase.h"
#include "race/cases.h"

static void add_phrase(char **text, const char *value, const char *noun)
{
    if (value[0] != '\0') {
        add_format(text, ", %s%s", value, noun);
    }
}

char *describe_series(const struct row *row)
{
    const char *terms = row->race;
    for (size_t i = 0; i < RACE_COUNT; i++) {
        if (strcmp(row->race, races[i].name) == 0) {
            terms = races[i].summary;
        }
    }
    bool has_bases = row->n > 1 || (row->n == 1 && strcmp(row->op, "multiexp") == 0);
    char *text = has_bases        ? format_text("%s, n = %ld", row->op, row->n)
                 : row->batch > 0 ? format_text("%s, batch of %ld", row->op, row->batch)
                                  : format_text("%s", row->op);
    add_phrase(&text, row->modulus, " modulus");
    add_phrase(&text, row->inputs, " inputs");
    /* Without a modulus there is no set-up to speak of. */
    if (row->modulus[0] != '\0' || terms != races[RACE_PLAIN].summary) {
        add_phrase(&text, terms, "");
    }
    return text;
}

char *describe_algorithm(const struct row *row)
{
    return row->w != NO_COUNT ? format_text("%s w=%ld", row->algo, row->w)
                              : format_text("%s", row->algo);
}

char *describe_sizes(const struct row *row)
{
    return row->k != NO_COUNT ? format_text("λ = %ld, k = %ld", row->lambda, row->k)
                              : format_text("λ = %ld", row->lambda);
}

char *describe_machine(const struct row *row)
{
    char *name = format_text("%s", row->cpu[0] != '\0' ? row->cpu : "CPU not recorded");
    add_to_list(&name, row->label);
    return name;
}

struct naming naming_for(struct cells cells, char *const *paths)
{
    struct naming naming = {.paths = paths};
    for (size_t i = 1; i < cells.count; i++) {
        naming.cpu |= strcmp(cells.at[0].ours->cpu, cells.at[i].ours->cpu) != 0;
        naming.kernel |= strcmp(cells.at[0].ours->kernel, cells.at[i].ours->kernel) != 0;
    }
    for (struct cells machine = {0}; next_group(cells, BY_MACHINE, &machine);) {
        naming.file |= cells_differ(machine, BY_FILE);
    }
    return naming;
}

char *describe_source(const struct row *row, struct naming naming)
{
    char *name = !naming.file           ? allocate(1, 1)
                 : naming.paths != NULL ? as_utf8(naming.paths[row->file])
                                        : format_text("file %zu", row->file + 1);
    add_to_list(&name, row->label);
    add_to_list(&name, naming.kernel ? row->kernel : "");
    add_to_list(&name, naming.cpu ? row->cpu : "");
    return name;
}
