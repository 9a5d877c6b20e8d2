#include "eval/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 16 };

static void definition_free(Definition *definition)
{
    if (definition != NULL) {
        tree_clear(&definition->tree);
        buffer_free(&definition->lines.text);
        free(definition);
    }
}

/* Takes over the tree, and points its places into a copy of its text. NULL without memory. */
static Definition *definition_new(Tree *tree)
{
    const Node *head = tree->root->targets;
    const char *text = text_at((Place){head->place.lines, tree->start});
    Definition *definition = calloc(1, sizeof *definition);
    if (definition == NULL ||
        !buffer_append(&definition->lines.text, text, tree->end - tree->start) ||
        !buffer_append(&definition->lines.text, "\n", 1)) {
        definition_free(definition);
        return NULL;
    }
    snprintf(definition->label, sizeof definition->label, "<function %.*s>", QUOTED_LENGTH,
             head->name);
    definition->lines.name = definition->label;
    definition->lines.first_line = 1;
    definition->parameters = head->operands;
    definition->parameter_count = node_count(head->operands);
    definition->body = tree->root->operands;
    for (Node *node = tree->newest; node != NULL; node = node->older) {
        node->place = (Place){&definition->lines, node->place.offset - tree->start};
        if (node->joiner != NULL) {
            node->joiner_place =
                (Place){&definition->lines, node->joiner_place.offset - tree->start};
        }
    }
    definition->tree = *tree;
    *tree = (Tree){0};
    return definition;
}

/* FNV-1a (Fowler, Noll and Vo), with the better mixed high half folded into the low one. */
static size_t hash(const char *word)
{
    uint64_t state = UINT64_C(0xcbf29ce484222325);
    for (; *word != '\0'; word++) {
        state = (state ^ (unsigned char)*word) * UINT64_C(0x100000001b3);
    }
    return (size_t)(state ^ state >> 32);
}

/* The slot that holds the word, or the empty one where it belongs. */
static Name **slot_of(const Names *names, const char *word)
{
    const size_t mask = names->slot_count - 1;
    size_t i = hash(word) & mask;
    while (names->slots[i] != NULL && strcmp(names->slots[i]->word, word) != 0) {
        i = (i + 1) & mask;
    }
    return &names->slots[i];
}

const Name *names_find(const Names *names, const char *word)
{
    return names->count > 0 ? *slot_of(names, word) : NULL;
}

/* Doubles the table. False when memory has run out. */
static bool grow(Names *names)
{
    const size_t slot_count = names->slot_count > 0 ? 2 * names->slot_count : FIRST_SLOT_COUNT;
    Name **list = realloc(names->list, slot_count / 2 * sizeof(Name *));
    if (list == NULL) {
        return false;
    }
    names->list = list;
    Name **slots = calloc(slot_count, sizeof(Name *));
    if (slots == NULL) {
        return false;
    }
    free(names->slots);
    names->slots = slots;
    names->slot_count = slot_count;
    for (size_t i = 0; i < names->count; i++) {
        *slot_of(names, list[i]->word) = list[i];
    }
    return true;
}

static Name *find_or_add(Names *names, const char *word)
{
    Name *name = names->count > 0 ? *slot_of(names, word) : NULL;
    if (name != NULL || (names->count == names->slot_count / 2 && !grow(names))) {
        return name;
    }
    const size_t size = strlen(word) + 1;
    if ((name = calloc(1, sizeof *name + size)) == NULL || mp_init(&name->value) != MP_OKAY) {
        free(name);
        return NULL;
    }
    memcpy(name->word, word, size);
    *slot_of(names, word) = name;
    names->list[names->count++] = name;
    return name;
}

void names_free(Names *names)
{
    for (size_t i = 0; i < names->count; i++) {
        mp_clear(&names->list[i]->value);
        definition_free(names->list[i]->definition);
        free(names->list[i]);
    }
    free(names->list);
    free(names->slots);
    *names = (Names){0};
}

const mp_int *names_value(const Names *names, const char *word)
{
    const Name *name = names_find(names, word);
    return name != NULL && name->has_value ? &name->value : NULL;
}

const Definition *names_definition(const Names *names, const char *word)
{
    const Name *name = names_find(names, word);
    return name != NULL ? name->definition : NULL;
}

bool names_assign(Names *names, const char *word, mp_int *value)
{
    Name *name = find_or_add(names, word);
    if (name == NULL) {
        return false;
    }
    mp_exch(&name->value, value);
    name->has_value = true;
    return true;
}

bool names_define(Names *names, Tree *tree)
{
    Definition *definition = definition_new(tree);
    Name *name =
        definition != NULL ? find_or_add(names, definition->tree.root->targets->name) : NULL;
    if (name == NULL) {
        definition_free(definition);
        return false;
    }
    definition_free(name->definition);
    name->definition = definition;
    return true;
}
