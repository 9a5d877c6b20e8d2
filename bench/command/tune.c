#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/options.h"
#include "tune/tuner.h"

static unsigned choose_kernels(const struct options *options)
{
    unsigned available = 0;
    for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
        if (tmath_library.use_kernel(&tmath_library, kernel)) {
            available |= 1U << kernel;
        } else if (options->sweep.given.kernel && (options->sweep.kernels >> kernel & 1)) {
            warnx("%s is not available, and keeps the thresholds of this build",
                  kernel_name(kernel));
        }
    }
    return options->sweep.given.kernel ? available & options->sweep.kernels : available;
}

enum status command_tune(const struct options *options)
{
    claim_standard_streams(NULL);
    const unsigned kernels = choose_kernels(options);
    if (kernels == 0) {
        errx(STATUS_TROUBLE, "--kernel: none of these can be measured here");
    }
    /* A path that is standard output, as in -o /dev/stdout >>log, is not replaced, since that would
     * destroy the rest of the log. */
    const char *path =
        options->session.output != NULL && !is_at(STDOUT_FILENO, options->session.output)
            ? options->session.output
            : NULL;
    if (path != NULL && !can_write_whole_file(path, &threshold_kind)) {
        return STATUS_TROUBLE;
    }
    for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
        if (kernels >> kernel & 1) {
            tune_kernel(kernel, options->sweep.budget);
        }
    }
    char *text = threshold_file_text(kernels);
    const bool stored = path != NULL && write_whole_file(path, &threshold_kind, text, strlen(text));
    if (!stored) {
        /* If the file cannot be written, this keeps the measurements from being lost. */
        fputs(text, stdout);
    }
    free(text);
    return stored || path == NULL ? STATUS_OK : STATUS_TROUBLE;
}
