/* tmcalc: finds the program, and runs it statement by statement. */
#include "evaluate.h"
#include "help.h"
#include "options.h"
#include "output.h"
#include "parser.h"
#include "report.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Room for the largest value in binary, and 256 MiB more. */
static size_t max_line_length(const Settings *settings)
{
    return (size_t)settings->max_bits + ((size_t)1 << 28);
}

static Status run_statement(const Node *statement, const Settings *settings)
{
    const size_t count = node_result_count(statement);
    mp_int *values = values_new(count);
    if (values == NULL) {
        return report_no_memory();
    }
    Status status = evaluate(statement, settings, values);
    if (status == STATUS_OK) {
        status = output_values(values, count, settings->output_radix);
    }
    values_free(values, count);
    return status;
}

/* Runs and frees a source: a program or, given a function, the words of one call to it. */
static Status run_source(Source source, const Function *command, const Settings *settings)
{
    Parser parser = parser_new(&source, settings);
    Status status = STATUS_OK;
    while (status == STATUS_OK && !parser_at_end(&parser)) {
        status = command != NULL ? parse_command(&parser, command) : parse_statement(&parser);
        if (status == STATUS_OK && parser.tree.root != NULL) {
            status = run_statement(parser.tree.root, settings);
        }
    }
    parser_free(&parser);
    source_free(&source);
    return status;
}

static Status run_words(char *const *words, size_t count, const Settings *settings)
{
    const Function *command = count > 1 && words[1][0] != '(' ? function_find(words[0]) : NULL;
    const char separator = command != NULL ? ARGUMENT_SEPARATOR : ' ';
    Text text = {0};
    bool joined = true;
    for (size_t i = 0; i < count && joined; i++) {
        joined = (i == 0 || text_append(&text, &separator, 1)) &&
                 text_append(&text, words[i], strlen(words[i]));
    }
    const Source source = source_from_text("<arguments>", &text, max_line_length(settings));
    const Status status = joined ? run_source(source, command, settings) : report_no_memory();
    text_free(&text);
    return status;
}

static Status run_descriptor(const char *name, int descriptor, const Settings *settings)
{
    return run_source(source_from_file(name, descriptor, max_line_length(settings)), NULL,
                      settings);
}

static Status run_file(const char *path, const Settings *settings)
{
    if (path == NULL || strcmp(path, "-") == 0) {
        return run_descriptor("<stdin>", STDIN_FILENO, settings);
    }
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return report(STATUS_LIMIT, "cannot open %s: %s", path, strerror(errno));
    }
    const Status status = run_descriptor(path, descriptor, settings);
    close(descriptor);
    return status;
}

static Status run(const Options *options)
{
    if (options->action == ACTION_HELP) {
        print_help();
    } else if (options->action == ACTION_VERSION) {
        print_version();
    } else if (options->word_count > 0) {
        return run_words(options->words, options->word_count, &options->settings);
    } else {
        return run_file(options->file, &options->settings);
    }
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    Options options;
    Status status = options_parse(argc, argv, &options);
    if (status == STATUS_OK) {
        status = run(&options);
    }
    return (int)(status == STATUS_OK ? output_flush() : status);
}
