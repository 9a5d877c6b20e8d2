/* The user's variables and functions. One name may be both, as a call always has parentheses. */
#ifndef TMCALC_NAMES_H
#define TMCALC_NAMES_H

#include "definition.h"

/* The variable that holds the last value. */
#define LAST_VALUE "_"

typedef struct {
    bool has_value;
    mp_int value;
    Definition *definition; /* or NULL */
    char word[];
} Name;

/* All zero bytes is an empty table. */
typedef struct {
    Name **list; /* in the order of their first definition */
    size_t count;
    Name **slots;      /* the same by hash, with linear probing; at most half are in use */
    size_t slot_count; /* a power of two, or 0 */
} Names;

void names_free(Names *names);

/* Each returns NULL if there is none. */
const mp_int *names_value(const Names *names, const char *word);
const Definition *names_definition(const Names *names, const char *word);

/* Each returns false when memory has run out, and prints nothing. */

/* Exchanges `value` with the variable's old one, which is 0 for a new variable. */
bool names_assign(Names *names, const char *word, mp_int *value);
/* Takes over the tree of a STATEMENT_DEFINITION. */
bool names_define(Names *names, Tree *tree);

#endif
