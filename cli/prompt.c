#include "prompt.h"

#include "prompt_help.h"
#include "prompt_input.h"
#include "prompt_worker.h"
#include "report.h"
#include "text.h"

#include <string.h>

enum { WORD_SIZE = 64 };

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0';
}

/* Gathers lines, without the last line end, until they make a whole statement. If the input ends
 * first, what there is of it still counts, so that its error is shown. */
static InputEvent read_statement(const Session *session, Text *text)
{
    do {
        const char *line;
        worker_catch_interrupts();
        const InputEvent event = input_read(text->length == 0 ? "> " : "... ", &line);
        if (event != INPUT_LINE) {
            return event == INPUT_ENDED && text->length > 0 ? INPUT_LINE : event;
        }
        /* A pasted CRLF arrives as two line ends, and the second must not end a continuation. */
        if (text->length > 0 && is_blank(line)) {
            continue;
        }
        if ((text->length > 0 && !text_append(text, "\n", 1)) ||
            !text_append(text, line, strlen(line))) {
            report_no_memory();
            return INPUT_CANCELLED;
        }
        if (text->length > 0 && text->bytes[text->length - 1] == '\n') {
            text->bytes[--text->length] = '\0';
        }
    } while (session_is_unfinished(session, text->bytes));
    return INPUT_LINE;
}

static bool is_defined(const Session *session, const char *word)
{
    const char *name;
    for (size_t i = 0; (name = session_name(session, i)) != NULL; i++) {
        if (strcmp(name, word) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the text, or a function that it may call, names standard input as a file. */
static bool may_read_keyboard(const Session *session, const char *text)
{
    static const char keyboard[] = "\"-\"";
    const char *name;
    for (size_t i = 0; (name = session_name(session, i)) != NULL; i++) {
        const char *definition = session_definition(session, name);
        if (definition != NULL && strstr(definition, keyboard) != NULL) {
            return true;
        }
    }
    return strstr(text, keyboard) != NULL;
}

/* Copies the next word of a command such as `help gcd`, `help(gcd)` or `quit();`, and returns what
 * follows it. */
static const char *take_word(const char *text, char word[WORD_SIZE])
{
    static const char gaps[] = " ();";
    text += strspn(text, gaps);
    const size_t length = strcspn(text, gaps);
    snprintf(word, WORD_SIZE, "%.*s", (int)(length < WORD_SIZE ? length : WORD_SIZE - 1), text);
    return text + length + strspn(text + length, gaps);
}

/* Returns false if the text asks to leave. The prompt's own words yield to the user's names. */
static bool obey(Session *session, const char *text)
{
    char command[WORD_SIZE], topic[WORD_SIZE];
    const char *rest = take_word(take_word(text, command), topic);
    const bool may_be_command = *rest == '\0' && *topic != '=' && !is_defined(session, command);
    const bool asks_help =
        may_be_command && (strcmp(command, "help") == 0 || strcmp(command, "?") == 0);
    const bool asks_exit = strcmp(command, "quit") == 0 || strcmp(command, "exit") == 0;

    if (may_be_command && asks_exit && *topic == '\0') {
        return false;
    }
    if (asks_help && *topic == '\0') {
        help_overview();
    } else if (asks_help) {
        help_on(session, topic);
    } else {
        input_lend_keyboard(may_read_keyboard(session, text));
        worker_run(session, text);
        input_lend_keyboard(false);
    }
    fflush(stdout);
    return true;
}

Status prompt_run(Session *session)
{
    if (!input_open(session)) {
        return report_no_memory();
    }
    fputs("tmcalc: 'help' lists the functions; Ctrl-D leaves.\n", stderr);
    for (bool goes_on = true; goes_on;) {
        Text text = {0};
        const InputEvent event = read_statement(session, &text);
        goes_on = event != INPUT_ENDED;
        if (event == INPUT_LINE && !is_blank(text.bytes)) {
            input_remember(text.bytes);
            goes_on = obey(session, text.bytes);
        }
        text_free(&text);
    }
    input_close();
    return STATUS_OK;
}
