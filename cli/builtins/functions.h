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

    /* One of these five does the work. A function of the library needs no Builtin around it if
     * all arguments are in its domain, and its result is not much larger than they are. */
    Builtin *apply;
    int (*unary)(const mp_int *a, mp_int *result);
    int (*binary)(const mp_int *a, const mp_int *b, mp_int *result);
    int (*modular)(const mp_int *a, const mp_int *b, const mp_int *m, mp_int *result); /* m > 0 */
    int (*test)(const mp_int *a, int *answer);

    Builtin *apply_to_power; /* if not NULL, gives f(a^e, m) from a, e and m without building a^e */
    bool takes_file;         /* the first argument is a file's name in quotes */
} Function;

/* The last row has no name. */
extern const Function functions[];

/* Returns NULL if no function has that name. */
const Function *function_find(const char *name);
/* Calls a function, and checks the size of its results. */
Status function_call(const Function *function, const Call *call);
/* Prints the help's lines on operators and functions. */
void print_vocabulary(void);

#endif
