/* The table of named functions. A new one is a row in functions.c and its Builtin. */
#ifndef TMCALC_FUNCTIONS_H
#define TMCALC_FUNCTIONS_H

#include "call.h"

#define ANY_COUNT SIZE_MAX

typedef struct {
    const char *name;
    const char *parameters; /* as help and messages show them */
    size_t min_args, max_args;
    size_t results;    /* 0 for a check, which prints nothing */
    const char *group; /* a group's rows are adjacent */
    Operation operation;
    const char *summary; /* for `help NAME` */
} Function;

/* The last row has no name. */
extern const Function functions[];

/* Returns NULL if there is none. */
const Function *function_find(const char *name);

#endif
