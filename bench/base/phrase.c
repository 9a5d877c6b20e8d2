#include "base/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/common.h"

void add_format(char **text, const char *format, ...)
{
    char *ending;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&ending, format, arguments);
    va_end(arguments);
    char *longer = format_text("%s%s", *text, (char *)checked(length < 0 ? NULL : ending));
    free(ending);
    free(*text);
    *text = longer;
}

void add_to_list(char **list, const char *item)
{
    if (item[0] != '\0') {
        add_format(list, "%s%s", **list != '\0' ? ", " : "", item);
    }
}
