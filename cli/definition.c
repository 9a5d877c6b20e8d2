#include "definition.h"

#include "report.h"

#include <stdlib.h>
#include <string.h>

static bool copy_text(Definition *definition, const Tree *tree)
{
    static const char opening[] = "<function ";
    const Node *head = tree->targets;
    const char *text = head->place.source->lines.bytes + tree->start;
    const size_t length = tree->end - tree->start;
    Text *label = &definition->label, *lines = &definition->source.lines;
    definition->text = strndup(text, length);
    return definition->text != NULL && text_append(lines, text, length) &&
           text_append(lines, "\n", 1) && text_append(label, opening, sizeof opening - 1) &&
           text_append(label, head->name, strnlen(head->name, QUOTED_LENGTH)) &&
           text_append(label, ">", 1);
}

static void move_places(Definition *definition)
{
    const Source *source = &definition->source;
    const size_t start = definition->tree.start;
    for (Node *node = definition->tree.newest; node != NULL; node = node->older) {
        node->place = (Place){source, node->place.offset - start};
        if (node->joiner != NULL) {
            node->joiner_place = (Place){source, node->joiner_place.offset - start};
        }
    }
}

Definition *definition_new(Tree *tree)
{
    Definition *definition = calloc(1, sizeof *definition);
    if (definition == NULL || !copy_text(definition, tree)) {
        definition_free(definition);
        return NULL;
    }
    definition->source.name = definition->label.bytes;
    definition->source.first_line = 1;
    definition->parameter_count = node_count(tree->targets->operands);
    definition->tree = *tree;
    *tree = (Tree){0};
    move_places(definition);
    return definition;
}

void definition_free(Definition *definition)
{
    if (definition != NULL) {
        tree_clear(&definition->tree);
        free(definition->text);
        text_free(&definition->label);
        text_free(&definition->source.lines);
        free(definition);
    }
}
