/* Completion of functions and variables. */
#include "prompt/prompt.h"

#include "base/characters.h"

#include <histedit.h>
#include <stdlib.h>
#include <string.h>

/* The names that start with a word. */
typedef struct {
    size_t count;
    const char *first;
    size_t shared; /* the length of the start that they all have in common */
} Matches;

/* Goes through the built-in functions and then the user's names. Lists each match on `screen`,
 * unless that is NULL. */
static Matches find_matches(const char *word, size_t length, const Names *names, FILE *screen)
{
    Matches matches = {0};
    const Function *function = functions;
    for (size_t i = 0; function->name != NULL || i < names->count;) {
        const char *name = function->name != NULL ? (function++)->name : names->list[i++]->word;
        if (strncmp(name, word, length) != 0) {
            continue;
        }
        if (matches.count++ == 0) {
            matches.first = name;
            matches.shared = strlen(name);
        }
        while (strncmp(name, matches.first, matches.shared) != 0) {
            matches.shared--;
        }
        if (screen != NULL) {
            fprintf(screen, "%s  ", name);
        }
    }
    return matches;
}

/* Whether the line starts with "help ". The editor's buffer has no NUL. */
static bool asks_help(const LineInfo *line)
{
    static const char command[] = "help ";
    const size_t length = sizeof command - 1;
    return (size_t)(line->lastchar - line->buffer) >= length &&
           memcmp(line->buffer, command, length) == 0;
}

unsigned char complete_name(EditLine *editor, const Names *names, bool in_paste, FILE *screen)
{
    const LineInfo *line = el_line(editor);
    const char *word = line->cursor;
    while (word > line->buffer && is_word_character(word[-1])) {
        word--;
    }
    /* A tab in pasted text, or after no name, is white space. Dropping it could join numbers. */
    if (word == line->cursor || isdigit((unsigned char)*word) || in_paste) {
        el_insertstr(editor, " ");
        return CC_REFRESH;
    }

    const size_t length = (size_t)(line->cursor - word);
    const Matches matches = find_matches(word, length, names, NULL);
    if (matches.count == 0) {
        return CC_ERROR;
    }
    if (matches.count > 1 && matches.shared == length) {
        fputc('\n', screen);
        find_matches(word, length, names, screen);
        fputc('\n', screen);
        return CC_REDISPLAY;
    }

    const bool is_call =
        matches.count == 1 && !asks_help(line) &&
        (function_find(matches.first) != NULL || names_definition(names, matches.first) != NULL);
    char *ending;
    if (asprintf(&ending, "%.*s%s", (int)(matches.shared - length), matches.first + length,
                 is_call ? "(" : "") < 0) {
        return CC_ERROR;
    }
    el_insertstr(editor, ending);
    free(ending);
    return CC_REFRESH;
}
