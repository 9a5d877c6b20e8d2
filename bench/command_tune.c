#include <ctype.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "machine.h"
#include "names.h"
#include "progress.h"
#include "streams.h"
#include "tuner.h"
#include "whole_file.h"

enum { THRESHOLDS_FORMAT = 1 };

static unsigned choose_kernels(const struct options *options)
{
    unsigned available = 0;
    for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
        if (tmath_library.use_kernel(&tmath_library, kernel)) {
            available |= 1U << kernel;
        } else if (options->given.kernel && (options->selection.kernels >> kernel & 1)) {
            warnx("%s is not available, and keeps the thresholds of this build",
                  kernel_name(kernel));
        }
    }
    return options->given.kernel ? available & options->selection.kernels : available;
}

static void tune_kernel(size_t kernel, double budget)
{
    tmath_library.use_kernel(&tmath_library, kernel);
    for (size_t i = 0; i < threshold_count; i++) {
        *threshold_value(kernel, threshold_list[i].name) = threshold_never;
    }
    for (size_t i = 0; i < threshold_count; i++) {
        progress_step(kernel_name(kernel), threshold_list[i].name, i, threshold_count);
        tune_threshold(&threshold_list[i], budget);
    }
    progress_hide();
}

/* What is kept can neither end a comment nor start one. */
static void put_comment_text(FILE *out, const char *text)
{
    for (const unsigned char *c = (const unsigned char *)text; *c != '\0'; c++) {
        fputc(isalnum(*c) || strchr("()@.,+-_", *c) != NULL ? *c : ' ', out);
    }
}

static void put_heading(FILE *out, unsigned kernels)
{
    char *cpu = describe_cpu();
    fputs("/* Where one algorithm takes over from another, in digits. `tmbench tune` wrote this "
          "file.\n * CPU: ",
          out);
    put_comment_text(out, cpu);
    free(cpu);
    fprintf(out, "\n * Compiler: %s\n * Measured, with digits of %d bits:", compiler_name,
            MP_DIGIT_BIT);
    for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
        if (kernels >> kernel & 1) {
            fprintf(out, " %s", kernel_name(kernel));
        }
    }
    fprintf(out, " */\nTHRESHOLDS_FORMAT(%d)\n/* name", THRESHOLDS_FORMAT);
    for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
        fprintf(out, ", %s", kernel_name(kernel));
    }
    fputs(" */\n", out);
}

static char *threshold_file(unsigned kernels)
{
    char *text;
    FILE *out = open_text(&text);
    put_heading(out, kernels);
    for (size_t i = 0; i < threshold_count; i++) {
        fprintf(out, "THRESHOLD(%s", threshold_list[i].name);
        for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
            const size_t value = *threshold_value(kernel, threshold_list[i].name);
            if (value == threshold_never) {
                fputs(", NEVER", out);
            } else {
                fprintf(out, ", %zu", value);
            }
        }
        fputs(")\n", out);
    }
    fputs("THRESHOLDS_END\n", out);
    fclose(out);
    return text;
}

enum status command_tune(const struct options *options)
{
    claim_standard_streams(NULL);
    const unsigned kernels = choose_kernels(options);
    if (kernels == 0) {
        errx(STATUS_TROUBLE, "--kernel: none of these can be measured here");
    }
    /* As with -o /dev/stdout >>log: to replace that file would cost what else goes there. */
    const char *path =
        options->output != NULL && !is_at(STDOUT_FILENO, options->output) ? options->output : NULL;
    if (path != NULL && !can_write_whole_file(path, &threshold_kind)) {
        return STATUS_TROUBLE;
    }
    for (size_t kernel = 0; kernel_name(kernel) != NULL; kernel++) {
        if (kernels >> kernel & 1) {
            tune_kernel(kernel, options->budget);
        }
    }
    char *text = threshold_file(kernels);
    const bool stored = path != NULL && write_whole_file(path, &threshold_kind, text, strlen(text));
    if (!stored) {
        /* Also after a failure, so that the measurements are not lost. */
        fputs(text, stdout);
    }
    free(text);
    return stored || path == NULL ? STATUS_OK : STATUS_TROUBLE;
}
