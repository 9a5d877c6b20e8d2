/* The command line and the environment. */
#ifndef TMCALC_OPTIONS_H
#define TMCALC_OPTIONS_H

#include "settings.h"
#include "status.h"

#include <stddef.h>

typedef enum { ACTION_RUN, ACTION_HELP, ACTION_VERSION } Action;

typedef struct {
    Action action;
    Settings settings;
    const char *file; /* of -f, or NULL */
    char **words;     /* the arguments that are not options */
    size_t word_count;
} Options;

/* Gathers the words at the start of argv, after the program's name. --seed takes effect here. */
Status options_parse(int argc, char **argv, Options *options);

#endif
