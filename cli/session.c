#include "session.h"

#include "evaluate.h"
#include "parser.h"
#include "report.h"
#include "saving.h"
#include "statement.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Session {
    Settings settings;
    Names names;
    size_t statement_count; /* without the empty ones */
    bool last_set_a_literal;
    bool has_asserted;
};

Session *session_new(const Settings *settings)
{
    Session *session = malloc(sizeof *session);
    if (session != NULL) {
        *session = (Session){.settings = *settings};
    }
    return session;
}

void session_free(Session *session)
{
    if (session != NULL) {
        names_free(&session->names);
        free(session);
    }
}

/* Room for the largest value in binary, and 256 MiB more. */
static size_t max_line_length(const Session *session)
{
    return (size_t)session->settings.max_bits + ((size_t)1 << 28);
}

/* Whether the statement is the likes of Modulus=C0FFEE or SHA256(stdin)= c0ffee, which is data more
 * than it is a program. */
static bool sets_a_literal(const Tree *tree)
{
    if (tree->kind == STATEMENT_EXPRESSION || tree->targets->next != NULL) {
        return false;
    }
    const Node *value = tree->values;
    return (node_is_negation(value) ? value->operands : value)->kind == NODE_NUMBER;
}

static Status run_statement(Session *session, Tree *tree)
{
    if (tree->kind != STATEMENT_EMPTY) {
        session->statement_count++;
        session->last_set_a_literal = sets_a_literal(tree);
    }
    if (tree->kind == STATEMENT_EXPRESSION && result_count(tree->values, &session->names) == 0) {
        session->has_asserted = true;
    }
    return statement_run(tree, &session->names, &session->settings);
}

/* Frees the source, and returns the first error's status. */
static Status run_program(Session *session, Source source)
{
    Parser parser = parser_new(&source, &session->settings, &session->names);
    Status first_error = STATUS_OK;
    while (!parser_at_end(&parser)) {
        Status status = parse_statement(&parser);
        if (status == STATUS_OK) {
            status = run_statement(session, &parser.tree);
        }
        if (status == STATUS_OK) {
            continue;
        }
        first_error = first_error == STATUS_OK ? status : first_error;
        /* Once the output has failed, every further answer would be lost. */
        if (!session->settings.keep_going || ferror(stdout)) {
            break;
        }
        parser_skip_line(&parser);
    }
    parser_free(&parser);
    source_free(&source);
    return first_error;
}

Status session_run_text(Session *session, const char *name, const char *text)
{
    Text copy = {0};
    const Status status =
        text_append(&copy, text, strlen(text))
            ? run_program(session, source_from_text(name, &copy, max_line_length(session)))
            : report_no_memory();
    text_free(&copy);
    return status;
}

Status session_run_file(Session *session, const char *path)
{
    const size_t max_length = max_line_length(session);
    if (path == NULL || strcmp(path, "-") == 0) {
        return run_program(session, source_from_file("<stdin>", STDIN_FILENO, max_length));
    }
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return report(STATUS_LIMIT, "cannot open %.*s: %s", PATH_MAX, path, strerror(errno));
    }
    const Status status = run_program(session, source_from_file(path, descriptor, max_length));
    close(descriptor);
    return status;
}

/* Frees the source, which holds the words of one call. */
static Status run_command(Session *session, Source source, const Function *command,
                          const char *first_word)
{
    Parser parser = parser_new(&source, &session->settings, &session->names);
    Status status = parse_command(&parser, command, first_word);
    if (status == STATUS_OK) {
        status = run_statement(session, &parser.tree);
    }
    parser_free(&parser);
    source_free(&source);
    return status;
}

/* A path may hold what no string can, so this one is only for excerpts: see parse_command. */
static bool append_as_string(Text *text, const char *path)
{
    bool done = text_append(text, "\"", 1);
    for (; *path != '\0' && done; path++) {
        done = text_append(text, strchr("\"\\\r\n", *path) != NULL ? "?" : path, 1);
    }
    return done && text_append(text, "\"", 1);
}

static bool join_words(Text *text, char *const *words, size_t count, const Function *command)
{
    const char separator = command != NULL ? ARGUMENT_SEPARATOR : ' ';
    bool joined = true;
    for (size_t i = 0; i < count && joined; i++) {
        const bool is_path = i == 1 && command != NULL && takes_file(command);
        joined = (i == 0 || text_append(text, &separator, 1)) &&
                 (is_path ? append_as_string(text, words[i])
                          : text_append(text, words[i], strlen(words[i])));
    }
    return joined;
}

Status session_run_words(Session *session, char *const *words, size_t count)
{
    const Function *command = count > 1 && words[1][0] != '(' ? function_find(words[0]) : NULL;
    Text text = {0};
    Status status;
    if (join_words(&text, words, count, command)) {
        const Source source = source_from_text("<arguments>", &text, max_line_length(session));
        status = command != NULL ? run_command(session, source, command, words[1])
                                 : run_program(session, source);
    } else {
        status = report_no_memory();
    }
    text_free(&text);
    return status;
}

bool session_is_unfinished(const Session *session, const char *text)
{
    return lexer_is_unfinished(text, session->settings.input_radix);
}

const Settings *session_settings(const Session *session)
{
    return &session->settings;
}

const char *session_name(const Session *session, size_t index)
{
    return index < session->names.count ? session->names.list[index]->word : NULL;
}

const char *session_definition(const Session *session, const char *name)
{
    const Definition *definition = names_definition(&session->names, name);
    return definition != NULL ? definition->text : NULL;
}

Status session_verdict(const Session *session)
{
    if (session->statement_count == 1 && session->last_set_a_literal) {
        return report(STATUS_SYNTAX,
                      "the program only assigns a number to '%.*s', and prints nothing; if that is "
                      "a label, leave only the number, as with cut -d= -f2",
                      QUOTED_LENGTH, session_name(session, 0));
    }
    if (!session->settings.quiet) {
        return STATUS_OK;
    }
    const mp_int *last = names_value(&session->names, LAST_VALUE);
    if (last == NULL && !session->has_asserted) {
        return report(STATUS_SYNTAX,
                      "-q tests the last value, but the program gave no value; '==' compares");
    }
    return last != NULL && mp_iszero(last) ? STATUS_FALSE : STATUS_OK;
}

bool session_save(const Session *session, FILE *file)
{
    return names_save(&session->names, file);
}

bool session_load(Session *session, FILE *file)
{
    Names names = {0};
    if (!names_load(&names, &session->settings, file)) {
        names_free(&names);
        return false;
    }
    names_free(&session->names);
    session->names = names;
    return true;
}
