#include "base/names.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include <tmath.h>

#include "base/common.h"
#include "base/phrase.h"
#include "race/library.h"
#include "report/report.h"
#include "sweep/suite.h"

const char *op_name(size_t index)
{
    return index < OP_COUNT ? operations[index].name : NULL;
}

const char *library_name(size_t index)
{
    return index < LIBRARY_COUNT ? libraries[index]->name : NULL;
}

const char *kernel_name(size_t index)
{
    return mp_kernel_name((mp_kernel)index);
}

const char *parity_name(size_t index)
{
    return index < PARITY_COUNT ? parity_names[index] : NULL;
}

const char *race_name(size_t index)
{
    return index < RACE_COUNT ? races[index].name : NULL;
}

const char *algorithm_name(size_t index)
{
    static const char *const names[ALGORITHM_COUNT] = {[MP_ALGORITHM_AUTO] = "auto",
                                                       [MP_ALGORITHM_SEPARATE] = "separate",
                                                       [MP_ALGORITHM_KARY] = "kary",
                                                       [MP_ALGORITHM_YLL] = "yll",
                                                       [MP_ALGORITHM_INTERLEAVE] = "interleave",
                                                       [MP_ALGORITHM_PIPPENGER] = "pippenger"};
    return index < ALGORITHM_COUNT ? names[index] : NULL;
}

const char *suite_name(size_t index)
{
    return index < SUITE_COUNT ? suites[index].name : NULL;
}

const char *format_name(size_t index)
{
    static const char *const names[] = {[FORMAT_TABLE] = "table",
                                        [FORMAT_CSV] = "csv",
                                        [FORMAT_MARKDOWN] = "markdown",
                                        [FORMAT_JSON] = "json"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

const char *picture_format_name(size_t index)
{
    static const char *const names[] = {"svg", "png"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

char *join_names(name_at *names)
{
    char *list = format_text("%s", names(0));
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
