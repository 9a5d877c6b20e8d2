/* tmcalc: finds the program, and runs it in a session. */
#include "help.h"
#include "options.h"
#include "output.h"
#include "prompt.h"
#include "report.h"
#include "session.h"

#include <signal.h>
#include <unistd.h>

static Status run_program(Session *session, const Options *options)
{
    const Status status = options->word_count > 0
                              ? session_run_words(session, options->words, options->word_count)
                              : session_run_file(session, options->file);
    const bool is_false = options->settings.quiet && session_last_is_zero(session);
    return status == STATUS_OK && is_false ? STATUS_FALSE : status;
}

static Status calculate(const Options *options)
{
    Session *session = session_new(&options->settings);
    if (session == NULL) {
        return report_no_memory();
    }
    const bool prompts = options->word_count == 0 && options->file == NULL && isatty(STDIN_FILENO);
    const Status status = prompts ? prompt_run(session) : run_program(session, options);
    session_free(session);
    return status;
}

static Status run(const Options *options)
{
    if (options->action == ACTION_HELP) {
        print_help();
    } else if (options->action == ACTION_VERSION) {
        print_version();
    } else {
        return calculate(options);
    }
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then an error like a full disk */
    Options options;
    Status status = options_parse(argc, argv, &options);
    if (status == STATUS_OK) {
        status = run(&options);
    }
    /* Lost answers are reported after another error too. */
    const Status written = output_flush();
    return (int)(status == STATUS_OK ? written : status);
}
