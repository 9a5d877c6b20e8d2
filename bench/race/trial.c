/* A call cannot be abandoned half-way, so the trial is made in a child process that a timer ends.
 */
#include "race/trial.h"

#include <err.h>
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/common.h"
#include "base/interrupt.h"

enum verdict { FINISHED, REFUSED, OUT_OF_MEMORY };

/* GMP's calls cannot fail, so a lack of memory ends the program instead. */
static void leave_for_lack_of_memory(void)
{
    _exit(OUT_OF_MEMORY);
}

/* The timer counts processor time, so a busy machine does not change who is absent. */
static enum verdict run_against_timer(const struct contender *contender, double seconds)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    atexit(leave_for_lack_of_memory);
    signal(SIGPROF, SIG_DFL);
    struct itimerval timer = {.it_value = {(time_t)seconds, (suseconds_t)(fmod(seconds, 1) * 1e6)}};
    setitimer(ITIMER_PROF, &timer, NULL);
    errno = 0;
    if (contender_activate(contender) && contender->call->run(contender->workspaces[0])) {
        return FINISHED;
    }
    return errno == ENOMEM ? OUT_OF_MEMORY : REFUSED;
}

/* Any other failure is left for the verification, which shows the operands. */
static const char *reason_for_absence(const struct contender *contender, double seconds)
{
    pid_t child = fork();
    if (child == 0) {
        _exit((int)run_against_timer(contender, seconds));
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        err(STATUS_TROUBLE, "cannot try %s %s", contender->library->name, contender->algo);
    }
    if (WIFSIGNALED(status)) {
        return WTERMSIG(status) == SIGPROF ? "too slow for this --budget" : NULL;
    }
    if (WEXITSTATUS(status) == OUT_OF_MEMORY) {
        return "out of memory";
    }
    /* The operands and the window are valid, so there is only one ground for a refusal. */
    bool is_explicit = contender->call->methods == METHODS_EXPLICIT;
    return WEXITSTATUS(status) == REFUSED && is_explicit ? "table too large" : NULL;
}

void try_risky_contenders(struct lineup *lineup, double budget)
{
    for (size_t i = 0; i < lineup->count && !interrupted(); i++) {
        struct contender *contender = &lineup->contenders[i];
        if (contender->absent == NULL &&
            (contender->call->methods == METHODS_EXPLICIT ||
             (contender->library->api == NULL && lineup->bench_case.n > 2))) {
            contender->absent = reason_for_absence(contender, fmax(1, 2 * budget));
        }
    }
}
