/* Looking up a name among those that the user may choose from. */
#ifndef BENCH_BASE_NAMES_H
#define BENCH_BASE_NAMES_H

#include <stddef.h>

/* A list of names: gives name number `index`, or NULL past the last. */
typedef const char *name_at(size_t index);

/* The index of a name; for an unknown name, the length of the list. */
size_t index_of_name(name_at *names, const char *name);
/* The index of a name. An unknown one ends the program with a message that starts with `where`. */
size_t find_name(name_at *names, const char *where, const char *name);
/* The same for a list with commas: bit i is set if name i is in it. */
unsigned find_names(name_at *names, const char *where, const char *list);
/* All the names, with spaces between them. */
const char *join_names(name_at *names);

#endif
