#include "base/interrupt.h"

#include <signal.h>
#include <stddef.h>
#include <unistd.h>

static volatile sig_atomic_t caught;

static void on_request(int number)
{
    if (caught == 0) {
        caught = number;
        alarm(1);
    }
}

static void on_deadline(int number)
{
    (void)number;
    resume_interrupt();
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(number, &action, NULL);
}

void catch_interrupts(void)
{
    set_handler(SIGALRM, on_deadline);
    set_handler(SIGINT, on_request);
    set_handler(SIGTERM, on_request);
}

bool interrupted(void)
{
    return caught != 0;
}

void resume_interrupt(void)
{
    if (caught != 0) {
        set_handler(caught, SIG_DFL);
        raise(caught);
    }
}
