#include "base/progress.h"

#include <math.h>
#include <unistd.h>

static const double LONG_SWEEP_SECONDS = 2;
enum { PIPE_DELAY_US = 5000 };

static int shown_width;
static bool is_long;

/* From the largest case of each operation so far, which says most about the slow ones to come. */
static struct {
    double work, seconds_per_work;
} paces[OP_COUNT];

void progress_learn(const struct bench_case *bench_case, double round_ns)
{
    double work = case_work(bench_case);
    if (work >= paces[bench_case->op].work) {
        paces[bench_case->op].work = work;
        paces[bench_case->op].seconds_per_work = FEWEST_ROUNDS * round_ns / 1e9 / work;
    }
}

static double seconds_left(const struct sweep *sweep, size_t done)
{
    double seconds = 0;
    for (const struct bench_case *c = sweep->cases + done; c < sweep->cases + sweep->count; c++) {
        if (c->op != OP_EXIT_RATE) {
            seconds += fmax(sweep->budget, paces[c->op].seconds_per_work * case_work(c));
        }
    }
    return seconds;
}

void progress_show(const struct sweep *sweep, size_t done)
{
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    double seconds = seconds_left(sweep, done);
    is_long |= seconds >= LONG_SWEEP_SECONDS;
    if (!is_long) {
        return;
    }
    /* A reader such as tee may be about to put the last case on the same terminal. */
    if (!isatty(STDOUT_FILENO)) {
        usleep(PIPE_DELAY_US);
    }
    bool in_minutes = seconds >= 100;
    shown_width = fprintf(stderr, "case %zu of %zu, about %.0f %s left\r", done + 1, sweep->count,
                          fmax(1, in_minutes ? seconds / 60 : seconds), in_minutes ? "min" : "s");
}

void progress_step(const char *task, const char *step, size_t done, size_t count)
{
    if (isatty(STDERR_FILENO)) {
        progress_hide();
        shown_width = fprintf(stderr, "%s, %zu of %zu: %s\r", task, done + 1, count, step);
    }
}

void progress_hide(void)
{
    if (shown_width > 0) {
        fprintf(stderr, "\r%*s\r", shown_width, "");
        shown_width = 0;
    }
}
