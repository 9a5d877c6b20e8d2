#include "report/comparison_names.h"

#include <string.h>

#include "base/common.h"
#include "base/phrase.h"
#include "race/cases.h"

static void add_word(char **text, const char *word)
{
    if (word[0] != '\0') {
        add_format(text, " %s", word);
    }
}

static void add_count(char **text, const char *name, long count)
{
    if (count != NO_COUNT) {
        add_format(text, " %s=%ld", name, count);
    }
}

char *name_case(const struct row *row)
{
    char *name = format_text("%s λ=%ld", row->op, row->lambda);
    add_count(&name, "k", row->k);
    add_count(&name, "n", row->n != 1 ? row->n : NO_COUNT);
    add_count(&name, "base_bits", row->base_bits);
    add_count(&name, "batch", row->batch);
    add_word(&name, row->modulus);
    add_word(&name, row->inputs);
    add_word(&name, strcmp(row->race, races[RACE_PLAIN].name) != 0 ? row->race : "");
    return name;
}

char *name_contender(const struct row *old, const struct row *new)
{
    char *name = format_text("%s", new->impl);
    add_word(&name, new->algo);
    if (old->w != new->w) {
        add_format(&name, " w=%ld → %ld", old->w, new->w);
    } else {
        add_count(&name, "w", new->w);
    }
    add_count(&name, "threads", new->threads);
    add_count(&name, "table_budget", new->table_budget);

    if (strcmp(old->kernel, new->kernel) != 0) {
        add_format(&name, " (%s → %s)", old->kernel, new->kernel);
    } else if (new->kernel[0] != '\0') {
        add_format(&name, " (%s)", new->kernel);
    }
    return name;
}
