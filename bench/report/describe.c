#include "report/describe.h"

#include <string.h>

#include "base/escape.h"
#include "base/phrase.h"
#include "race/cases.h"

static void add_clause(const char **text, const char *value, const char *noun)
{
    if (value[0] != '\0') {
        add_format(text, ", %s%s", value, noun);
    }
}

const char *describe_series(const struct case_key *key)
{
    const char *terms = key->race;
    for (size_t i = 0; i < RACE_COUNT; i++) {
        if (strcmp(key->race, races[i].name) == 0) {
            terms = races[i].summary;
        }
    }
    bool has_bases = key->n > 1 || (key->n == 1 && strcmp(key->op, "multiexp") == 0);
    const char *text = has_bases        ? phrase("%s, n = %ld", key->op, key->n)
                       : key->batch > 0 ? phrase("%s, batch of %ld", key->op, key->batch)
                                        : copy_phrase(key->op);
    add_clause(&text, key->modulus, " modulus");
    add_clause(&text, key->inputs, " inputs");
    /* Without a modulus there is no set-up to speak of. */
    if (key->modulus[0] != '\0' || terms != races[RACE_PLAIN].summary) {
        add_clause(&text, terms, "");
    }
    return text;
}

const char *describe_algorithm(const struct row *row)
{
    return row->w != NO_COUNT ? phrase("%s w=%ld", row->algo, row->w) : copy_phrase(row->algo);
}

const char *describe_sizes(const struct case_key *key)
{
    return key->k != NO_COUNT ? phrase("λ = %ld, k = %ld", key->lambda, key->k)
                              : phrase("λ = %ld", key->lambda);
}

const char *describe_machine(const struct run *run)
{
    const char *name = copy_phrase(run->cpu[0] != '\0' ? run->cpu : "CPU not recorded");
    add_to_list(&name, run->label);
    return name;
}

const char *describe_grid(const struct row *row)
{
    const char *text = phrase("%s; %s", describe_series(&row->key), describe_machine(&row->run));
    add_to_list(&text, row->kernel);
    return text;
}

struct naming naming_for(struct points points, const char *const *paths)
{
    struct naming naming = {.paths = paths};
    for (size_t i = 1; i < points.count; i++) {
        naming.cpu |= strcmp(points.at[0].ours->run.cpu, points.at[i].ours->run.cpu) != 0;
        naming.kernel |= strcmp(points.at[0].ours->kernel, points.at[i].ours->kernel) != 0;
    }
    for (struct points machine = {0}; next_group(points, BY_MACHINE, &machine);) {
        naming.file |= points_differ(machine, BY_FILE);
    }
    return naming;
}

const char *describe_source(const struct row *row, struct naming naming)
{
    const char *name = !naming.file           ? ""
                       : naming.paths != NULL ? as_utf8(naming.paths[row->run.file])
                                              : phrase("file %zu", row->run.file + 1);
    add_to_list(&name, row->run.label);
    add_to_list(&name, naming.kernel ? row->kernel : "");
    add_to_list(&name, naming.cpu ? row->run.cpu : "");
    return name;
}

/* ---- One-line names ---- */

static void add_word(const char **text, const char *word)
{
    if (word[0] != '\0') {
        add_format(text, " %s", word);
    }
}

static void add_count(const char **text, const char *name, long count)
{
    if (count != NO_COUNT) {
        add_format(text, " %s=%ld", name, count);
    }
}

const char *name_case(const struct case_key *key)
{
    const char *name = phrase("%s λ=%ld", key->op, key->lambda);
    add_count(&name, "k", key->k);
    add_count(&name, "n", key->n != 1 ? key->n : NO_COUNT);
    add_count(&name, "base_bits", key->base_bits);
    add_count(&name, "batch", key->batch);
    add_word(&name, key->modulus);
    add_word(&name, key->inputs);
    add_word(&name, strcmp(key->race, races[RACE_PLAIN].name) != 0 ? key->race : "");
    return name;
}

const char *name_contender(const struct row *old, const struct row *new)
{
    const char *name = copy_phrase(new->impl);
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
