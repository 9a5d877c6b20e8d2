/* Completion of functions and variables. */
#include "prompt_editor.h"

#include "functions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The names that start with a word: the built-in functions, then the session's own. */
typedef struct {
    const char *word;
    size_t length;
    const Session *session;
    const Function *function;
    size_t index;
} Matches;

/* NULL after the last. */
static const char *next_match(Matches *matches)
{
    const char *name;
    do {
        name = matches->function->name != NULL ? (matches->function++)->name
                                               : session_name(matches->session, matches->index++);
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

/* The editor's buffer has no NUL. */
static bool asks_help(const LineInfo *line)
{
    static const char command[] = "help ";
    const size_t length = sizeof command - 1;
    return (size_t)(line->lastchar - line->buffer) >= length &&
           memcmp(line->buffer, command, length) == 0;
}

unsigned char complete_name(EditLine *editor, const Session *session, FILE *screen)
{
    const LineInfo *line = el_line(editor);
    const char *word = line->cursor;
    while (word > line->buffer && (isalnum((unsigned char)word[-1]) || word[-1] == '_')) {
        word--;
    }
    /* A tab in pasted text, or after no name, is white space. Dropping it could join numbers. */
    if (word == line->cursor || isdigit((unsigned char)*word) || more_keys_are_waiting()) {
        el_insertstr(editor, " ");
        return CC_REFRESH;
    }

    const Matches all = {word, (size_t)(line->cursor - word), session, functions, 0};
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
                         (function_find(first) != NULL || session_definition(session, first));
    char *ending;
    if (asprintf(&ending, "%.*s%s", (int)(shared - all.length), first + all.length,
                 is_call ? "(" : "") < 0) {
        return CC_ERROR;
    }
    el_insertstr(editor, ending);
    free(ending);
    return CC_REFRESH;
}
