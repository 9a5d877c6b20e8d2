/* Reads the command line and checks the environment. */
#ifndef TMCALC_OPTIONS_H
#define TMCALC_OPTIONS_H

#include "io/output.h"

typedef struct {
    enum { ACTION_RUN, ACTION_HELP, ACTION_VERSION } action;
    Settings settings;
    bool has_seed;
    uint64_t seed;
    const char *file; /* of -f, or NULL */
    char **words;     /* the arguments that are not options */
    size_t word_count;
} Options;

/* Reorders argv: the words are gathered at its start, after the program's name. */
Status options_parse(int argc, char **argv, Options *options);

#endif
