/* The library cannot be stopped in mid-operation. So each calculation runs in a child process,
 * which Ctrl-C kills. A child that gets to the end hands the session back through a pipe. */
#include "prompt/prompt.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

static void catch_interrupts(int flags)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

void worker_catch_interrupts(void)
{
    interrupted = 0;
    catch_interrupts(0);
}

/* The child's part: runs the text, and sends the new state down the channel. */
static _Noreturn void work(Session *session, const char *text, int channel)
{
    /* A Ctrl-C that came before the default action was restored has only set the flag. */
    signal(SIGINT, SIG_DFL);
    if (interrupted) {
        raise(SIGINT);
    }
    session_run_text(session, "<prompt>", text);
    output_flush();
    FILE *file = fdopen(channel, "w");
    _exit(file != NULL && session_save(session, file) ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* The parent's part: takes over the child's state if all of it arrives, and closes the channel. */
static bool take_state(Session *session, int channel)
{
    FILE *file = fdopen(channel, "r");
    if (file == NULL) {
        close(channel);
        return false;
    }
    const bool taken = session_load(session, file);
    fclose(file);
    return taken;
}

/* Says why the child's state did not arrive. */
static void report_loss(int wait_status)
{
    const int number = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0;
    if (number == SIGINT) {
        fputc('\n', stderr);
    }
    /* A child that cannot write, or a parent that cannot read, has run out of memory. */
    report(STATUS_LIMIT, "%s; the variables are as they were",
           number == SIGINT                   ? "interrupted"
           : number == 0 || number == SIGPIPE ? "the result was lost"
                                              : strsignal(number));
}

void worker_run(Session *session, const char *text)
{
    fflush(stdout);
    /* Had SIGCHLD been inherited as ignored, waitpid would not find the child. */
    signal(SIGCHLD, SIG_DFL);
    catch_interrupts(SA_RESTART);
    int channel[2] = {-1, -1};
    const pid_t child = pipe(channel) == 0 ? fork() : -1;
    if (child == 0) {
        close(channel[0]);
        work(session, text, channel[1]);
    }
    if (child < 0) {
        report(STATUS_LIMIT, "cannot start the calculation: %s", strerror(errno));
    }
    close(channel[1]);
    /* With no child, this finds the channel empty and closes it. */
    const bool taken = take_state(session, channel[0]);
    int wait_status;
    if (child > 0 && waitpid(child, &wait_status, 0) == child && !taken) {
        report_loss(wait_status);
    }
}
