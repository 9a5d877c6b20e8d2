#include "base/progress.h"

#include <unistd.h>

#include "base/phrase.h"

static int shown_width;

void progress_show(const char *line)
{
    if (isatty(STDERR_FILENO)) {
        progress_hide();
        shown_width = fprintf(stderr, "%s\r", line);
    }
}

void progress_step(const char *task, const char *step, size_t done, size_t count)
{
    progress_show(phrase("%s, %zu of %zu: %s", task, done + 1, count, step));
}

void progress_hide(void)
{
    if (shown_width > 0) {
        fprintf(stderr, "\r%*s\r", shown_width, "");
        shown_width = 0;
    }
}
