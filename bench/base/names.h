/* The names that the user chooses among, straight from the tables that define them. */
#ifndef BENCH_BASE_NAMES_H
#define BENCH_BASE_NAMES_H

#include <stddef.h>

/* NULL past the last name. */
typedef const char *name_at(size_t index);

/* The index of a name. For an unknown one it is that past the last. */
size_t index_of_name(name_at *names, const char *name);
/* The index of a name. An unknown one ends the program with a message that starts with `where`. */
size_t find_name(name_at *names, const char *where, const char *name);
/* The same for a list with commas: bit i is set if name i is in it. */
unsigned find_names(name_at *names, const char *where, const char *list);
/* A new string of all the names. */
const char *join_names(name_at *names);

#endif
