#include "base/names.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/phrase.h"

const char *join_names(name_at *names)
{
    const char *list = names(0);
    for (size_t i = 1; names(i) != NULL; i++) {
        add_format(&list, " %s", names(i));
    }
    return list;
}

size_t index_of_name(name_at *names, const char *name)
{
    size_t index = 0;
    while (names(index) != NULL && strcmp(names(index), name) != 0) {
        index++;
    }
    return index;
}

size_t find_name(name_at *names, const char *where, const char *name)
{
    const size_t index = index_of_name(names, name);
    if (names(index) != NULL) {
        return index;
    }
    errx(STATUS_TROUBLE, "%s: unknown name '%s'; the names are: %s", where, name,
         join_names(names));
}

unsigned find_names(name_at *names, const char *where, const char *list)
{
    unsigned chosen = 0;
    char *copy = checked(strdup(list));
    for (char *rest = copy; rest != NULL;) {
        char *name = strsep(&rest, ",");
        chosen |= 1U << find_name(names, where, name + strspn(name, " "));
    }
    free(copy);
    return chosen;
}
