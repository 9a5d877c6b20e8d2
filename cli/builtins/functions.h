/* The table of named functions, which the parser, the help and completion all read. */
#ifndef TMCALC_FUNCTIONS_H
#define TMCALC_FUNCTIONS_H

#include "builtins/builtins.h"

#define ANY_COUNT SIZE_MAX

typedef struct {
    const char *name;
    const char *parameters; /* as help and messages show them */
    size_t min_args, max_args;
    size_t results;      /* 0 for a check, which prints nothing */
    const char *group;   /* the heading in the help; a group's rows are adjacent */
    const char *summary; /* for `help NAME` */
    Builtin *apply;
    Builtin *apply_to_power; /* if not NULL, gives f(a^e, m) from a, e and m without building a^e */
    bool takes_file;         /* the first argument is a file's name in quotes */
} Function;

/* The last row has no name. */
extern const Function functions[];

/* Returns NULL if no function has that name. */
const Function *function_find(const char *name);
/* Prints the help's lines on operators and functions. */
void print_vocabulary(void);

#endif
