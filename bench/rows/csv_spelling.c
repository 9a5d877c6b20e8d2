#include "rows/csv_spelling.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

#include "base/common.h"
#include "base/names.h"
#include "race/cases.h"
#include "race/library.h"

/* ---- Names ---- */

/* Takes the next character off a text, in lower case, past any that only part words or end a
 * sentence. 0 at its end. */
static wint_t next_letter(const char **text)
{
    enum { FIRST_FULL_WIDTH = 0xff01, LAST_FULL_WIDTH = 0xff5e };
    while (**text != '\0') {
        wchar_t c = (unsigned char)**text;
        const int size = c < 0x80 ? 1 : mbtowc(&c, *text, MB_CUR_MAX);
        if (size < 0) {
            return WEOF; /* it matches no name, and the reader refuses it */
        }
        *text += size;
        if (c >= FIRST_FULL_WIDTH && c <= LAST_FULL_WIDTH) {
            c += '!' - FIRST_FULL_WIDTH;
        }
        if (wcschr(L" \u00a0.-_", c) == NULL) {
            return towlower((wint_t)c);
        }
    }
    return 0;
}

static bool have_same_letters(const char *a, const char *b)
{
    for (wint_t letter; (letter = next_letter(&a)) == next_letter(&b);) {
        if (letter == 0) {
            return true;
        }
    }
    return false;
}

static const char *inputs_name(size_t index)
{
    return index < INPUTS_COUNT ? inputs_names[index] : NULL;
}

/* tmath's algorithms, then every library's calls. */
static const char *contender_name(size_t index)
{
    if (index < ALGORITHM_COUNT) {
        return algorithm_name(index);
    }
    index -= ALGORITHM_COUNT;
    for (size_t i = 0; i < LIBRARY_COUNT; index -= libraries[i++]->call_count) {
        if (index < libraries[i]->call_count) {
            const char *name = libraries[i]->calls[index].algo;
            return name != NULL ? name : "";
        }
    }
    return NULL;
}

static name_at *names_of(const struct column *column)
{
    static const struct {
        size_t offset;
        name_at *names;
    } lists[] = {
        {offsetof(struct row, op), op_name},         {offsetof(struct row, modulus), parity_name},
        {offsetof(struct row, race), race_name},     {offsetof(struct row, inputs), inputs_name},
        {offsetof(struct row, impl), library_name},  {offsetof(struct row, algo), contender_name},
        {offsetof(struct row, kernel), kernel_name},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i].offset == column->offset) {
            return lists[i].names;
        }
    }
    return NULL;
}

const char *usual_name(const struct column *column, const char *text)
{
    name_at *names = names_of(column);
    const char *name;
    for (size_t i = 0; names != NULL && (name = names(i)) != NULL; i++) {
        if (have_same_letters(name, text)) {
            return name;
        }
    }
    return text;
}

/* ---- Dates ---- */

/* Takes a part off the text if it is there, and leaves `fields` alone if not. */
static bool take_part(const char **text, const char *format, struct tm *fields)
{
    struct tm read = *fields;
    const char *end = strptime(*text, format, &read);
    if (end != NULL) {
        *text = end;
        *fields = read;
    }
    return end != NULL;
}

/* Whatever follows the day. */
static bool take_time(const char *text, struct tm *fields)
{
    text += toupper((unsigned char)*text) == 'T';
    if (!take_part(&text, " %H:%M", fields)) {
        return false;
    }
    if (take_part(&text, ":%S", fields) && *text == '.') {
        text += 1 + strspn(text + 1, "0");
    }
    if (!take_part(&text, " UTC", fields) && !take_part(&text, " z", fields)) {
        take_part(&text, " %z", fields);
    }
    return *text == '\0';
}

bool usual_date(const char *text, char usual[DATE_SIZE])
{
    struct tm fields = {0};
    if (fnmatch("[1-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]*", text, 0) != 0 ||
        !take_part(&text, "%Y-%m-%d", &fields)) {
        return false;
    }
    if (*text == '\0') {
        return strftime(usual, DATE_SIZE, "%Y-%m-%d", &fields) > 0;
    }
    if (!take_time(text, &fields)) {
        return false;
    }
    const long east = fields.tm_gmtoff;
    const time_t instant = timegm(&fields) - east;
    return gmtime_r(&instant, &fields) != NULL &&
           strftime(usual, DATE_SIZE, "%Y-%m-%dT%H:%M:%SZ", &fields) > 0;
}
