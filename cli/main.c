/* tmcalc: finds the program, and runs it in a session. */
#include "help.h"
#include "options.h"
#include "output.h"
#include "prompt.h"
#include "report.h"
#include "session.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static Status run_program(Session *session, const Options *options)
{
    if (options->word_count > 0) {
        return session_run_words(session, options->words, options->word_count);
    }
    return options->file == NULL && isatty(STDIN_FILENO) ? prompt_run(session)
                                                         : session_run_file(session, options->file);
}

static Status calculate(const Options *options)
{
    Session *session = session_new(&options->settings);
    if (session == NULL) {
        return report_no_memory();
    }
    Status status = run_program(session, options);
    if (status == STATUS_OK) {
        status = session_verdict(session);
    }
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
    /* Ctrl-\ or a crash would write every key in memory to a core file. */
    setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0});
    Options options;
    Status status = options_parse(argc, argv, &options);
    if (status == STATUS_OK) {
        status = run(&options);
    }
    /* Lost answers are reported after another error too. */
    const Status written = output_flush();
    return (int)(status == STATUS_OK ? written : status);
}
