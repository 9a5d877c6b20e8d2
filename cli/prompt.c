#include "prompt.h"

#include "prompt_help.h"
#include "prompt_input.h"
#include "prompt_worker.h"
#include "report.h"
#include "text.h"

#include <string.h>

static const char SPACE[] = " \t\r\n";

/* Gathers lines, without the last line end, until they make a whole statement. If the input ends
 * first, what there is of it still counts, so that its error is shown. */
static InputEvent read_statement(Text *text)
{
    do {
        const char *line;
        worker_catch_interrupts();
        const InputEvent event = input_read(text->length == 0 ? "> " : "... ", &line);
        if (event != INPUT_LINE) {
            return event == INPUT_ENDED && text->length > 0 ? INPUT_LINE : event;
        }
        if ((text->length > 0 && !text_append(text, "\n", 1)) ||
            !text_append(text, line, strlen(line))) {
            report_no_memory();
            return INPUT_CANCELLED;
        }
        if (text->length > 0 && text->bytes[text->length - 1] == '\n') {
            text->bytes[--text->length] = '\0';
        }
    } while (session_is_unfinished(text->bytes));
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

/* Returns false if the text asks to leave. The prompt's own words yield to the user's names. */
static bool obey(Session *session, const char *text)
{
    char command[8], topic[64], more;
    const int words = sscanf(text, " %7[a-z]%*[ (]%63[A-Za-z0-9_]%*[ ()]%c", command, topic, &more);
    const bool is_command = words > 0 && !is_defined(session, command);
    const char *rest = is_command ? strstr(text, command) + strlen(command) : text;
    const bool is_alone = is_command && rest[strspn(rest, " ()")] == '\0';

    if (is_alone && (strcmp(command, "quit") == 0 || strcmp(command, "exit") == 0)) {
        return false;
    }
    if (is_alone && strcmp(command, "help") == 0) {
        help_overview();
    } else if (is_command && words == 2 && strcmp(command, "help") == 0 && !strchr(text, '=')) {
        help_on(session, topic);
    } else {
        worker_run(session, text);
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
        const InputEvent event = read_statement(&text);
        goes_on = event != INPUT_ENDED;
        if (event == INPUT_LINE && strspn(text.bytes, SPACE) < text.length) {
            input_remember(text.bytes);
            goes_on = obey(session, text.bytes);
        }
        text_free(&text);
    }
    input_close();
    return STATUS_OK;
}
