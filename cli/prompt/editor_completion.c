/* Completion of functions and variables. */
#include "prompt/editor.h"

#include "base/characters.h"

#include <stdlib.h>
#include <string.h>

/* The names that start with a word: the built-in functions, then the user's. */
typedef struct {
    const char *word;
    size_t length;
    const Names *names;
    const Function *function;
    size_t index;
} Matches;

/* Returns the next matching name, or NULL after the last. */
static const char *next_match(Matches *matches)
{
    const Names *names = matches->names;
    const char *name;
    do {
        name = matches->function->name != NULL ? (matches->function++)->name
               : matches->index < names->count ? names->list[matches->index++]->word
                                               : NULL;
    } while (name != NULL && strncmp(name, matches->word, matches->length) != 0);
    return name;
}

static size_t shared_length(const char *a, const char *b, size_t most)
{
    size_t length = 0;
    while (length < most && a[length] == b[length]) {
        length++;
    }
    return length;
}

static void list_matches(Matches matches, FILE *screen)
{
    fputc('\n', screen);
    for (const char *name; (name = next_match(&matches)) != NULL;) {
        fprintf(screen, "%s  ", name);
    }
    fputc('\n', screen);
}

/* Whether the line starts with "help ". The editor's buffer has no NUL, so this takes its length.
 */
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

    const Matches all = {word, (size_t)(line->cursor - word), names, functions, 0};
    Matches rest = all;
    const char *first = next_match(&rest);
    if (first == NULL) {
        return CC_ERROR;
    }
    size_t shared = strlen(first);
    bool alone = true;
    for (const char *name; (name = next_match(&rest)) != NULL; alone = false) {
        shared = shared_length(first, name, shared);
    }
    if (!alone && shared == all.length) {
        list_matches(all, screen);
        return CC_REDISPLAY;
    }

    const bool is_call = alone && !asks_help(line) &&
                         (function_find(first) != NULL || names_definition(names, first));
    char *ending;
    if (asprintf(&ending, "%.*s%s", (int)(shared - all.length), first + all.length,
                 is_call ? "(" : "") < 0) {
        return CC_ERROR;
    }
    el_insertstr(editor, ending);
    free(ending);
    return CC_REFRESH;
}
