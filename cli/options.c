#include "options.h"

#include "report.h"

#include <ctype.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <tmath.h>

enum { OPTION_MAX_BITS = UCHAR_MAX + 1, OPTION_VERSION };

static const char short_options[] = "+:f:hi:o:";
static const struct option long_options[] = {
    {"help", no_argument, NULL, 'h'},
    {"max-bits", required_argument, NULL, OPTION_MAX_BITS},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

static Status read_decimal(const char *option, int least, int most, int *value)
{
    char *end;
    const long number = strtol(optarg, &end, 10);
    if (!isdigit((unsigned char)*optarg) || *end != '\0' || number < least || number > most) {
        return report(STATUS_SYNTAX, "%s must be a decimal number from %d to %d, not '%.*s'",
                      option, least, most, QUOTED_LENGTH, optarg);
    }
    *value = (int)number;
    return STATUS_OK;
}

/* Takes the option that starts at argv[optind]. */
static Status take_option(int argc, char **argv, Options *options)
{
    const char *argument = argv[optind];
    Settings *settings = &options->settings;
    switch (getopt_long(argc, argv, short_options, long_options, NULL)) {
    case 'f':
        if (options->file != NULL) {
            return report(STATUS_SYNTAX, "-f may be given only once");
        }
        options->file = optarg;
        return STATUS_OK;
    case 'i':
        return read_decimal("the radix of -i", MIN_RADIX, MAX_RADIX, &settings->input_radix);
    case 'o':
        return read_decimal("the radix of -o", MIN_RADIX, MAX_RADIX, &settings->output_radix);
    case OPTION_MAX_BITS:
        return read_decimal("--max-bits", 1, MP_MAX_BITS, &settings->max_bits);
    case 'h':
        options->action = ACTION_HELP;
        return STATUS_OK;
    case OPTION_VERSION:
        options->action = ACTION_VERSION;
        return STATUS_OK;
    case ':':
        return report(STATUS_SYNTAX, "option '%s' needs a value", argument);
    default:
        return report(STATUS_SYNTAX,
                      "unknown option '%.*s'; see --help, or put '--' before an expression",
                      QUOTED_LENGTH, argument);
    }
}

/* -7+1, -(2) and a lone - belong to the program. */
static bool is_option(const char *argument)
{
    return argument[0] == '-' && (isalpha((unsigned char)argument[1]) || argument[1] == '-');
}

/* The library passes over a name that it does not know, and the user would never learn that
 * the cap had no effect. */
static Status check_kernel_variable(void)
{
    const char *wanted = getenv("TMATH_KERNEL");
    if (wanted == NULL || *wanted == '\0') {
        return STATUS_OK;
    }
    for (mp_kernel kernel = MP_KERNEL_PORTABLE; mp_kernel_name(kernel) != NULL; kernel++) {
        if (strcmp(wanted, mp_kernel_name(kernel)) == 0) {
            return STATUS_OK;
        }
    }
    return report(STATUS_SYNTAX, "TMATH_KERNEL must be portable, adx or ifma, not '%.*s'",
                  QUOTED_LENGTH, wanted);
}

Status options_parse(int argc, char **argv, Options *options)
{
    *options =
        (Options){.action = ACTION_RUN,
                  .settings = {.input_radix = 10, .output_radix = 10, .max_bits = DEFAULT_MAX_BITS},
                  .words = argv + 1};
    bool only_words = false;
    while (optind < argc) {
        if (only_words || !is_option(argv[optind])) {
            options->words[options->word_count++] = argv[optind++];
        } else if (strcmp(argv[optind], "--") == 0) {
            only_words = true;
            optind++;
        } else {
            const Status status = take_option(argc, argv, options);
            if (status != STATUS_OK) {
                return status;
            }
        }
    }
    if (options->file != NULL && options->word_count > 0) {
        return report(STATUS_SYNTAX, "give the program either with -f or as arguments, not both");
    }
    return options->action == ACTION_HELP ? STATUS_OK : check_kernel_variable();
}
