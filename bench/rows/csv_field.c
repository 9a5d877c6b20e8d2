#include "rows/csv_field.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "base/escape.h"
#include "rows/csv_spelling.h"

static const double MAX_COUNT = 2147483647;
static const double MIN_REAL = 1e-6, MAX_REAL = 1e18;

/* Spreadsheets and web pages pad with no-break spaces too. */
static char *trim(char *text)
{
    static const char NBSP[] = "\xc2\xa0";
    while (*text == ' ' || *text == '\t' || strncmp(text, NBSP, 2) == 0) {
        text += *text == NBSP[0] ? 2 : 1;
    }
    for (size_t size = strlen(text); size > 0; text[size] = '\0') {
        if (text[size - 1] == ' ' || text[size - 1] == '\t') {
            size--;
        } else if (size >= 2 && strcmp(text + size - 2, NBSP) == 0) {
            size -= 2;
        } else {
            break;
        }
    }
    return text;
}

const struct column *column_named(char *text)
{
    /* A header may begin with a byte-order mark where files were joined. */
    char *name = trim(text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0));
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        const char *ours = columns[i].name, *theirs = name;
        while (*ours != '\0' && (tolower((unsigned char)*theirs) == *ours ||
                                 (*ours == '_' && (*theirs == ' ' || *theirs == '-')))) {
            ours++;
            theirs++;
        }
        if (*ours == '\0' && *theirs == '\0') {
            return &columns[i];
        }
    }
    return NULL;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(a, b);
}

static const char *read_text(struct results *results, const struct record *record,
                             const struct column *column, char *text)
{
    bool is_label = column->type == COLUMN_LABEL;
    text = is_label ? text : trim(text);
    text += text[0] == '\'' && needs_apostrophe(text, is_label);

    /* Most cells repeat the one above. */
    if (results->row_count > 0) {
        const char *const *above = row_value(&results->rows[results->row_count - 1], column);
        if (strcmp(text, *above) == 0) {
            return *above;
        }
    }
    char date[DATE_SIZE];
    const char *usual = usual_name(column, text);
    if (column->offset == offsetof(struct row, date) && text[0] != '\0') {
        if (!usual_date(text, date)) {
            refuse(record, "date is '%.40s'; write it as 2026-12-25T09:30:00Z", text);
        }
        usual = date;
    }
    char *const *stored = tfind(usual, &results->texts, compare_strings);
    if (stored == NULL) {
        if (!is_utf8(usual)) {
            refuse(record, "%s is not UTF-8 text; save the file as CSV UTF-8", column->name);
        }
        stored = checked(tsearch(checked(strdup(usual)), &results->texts, compare_strings));
    }
    return *stored;
}

/* Takes 2048.0 and 2.048E+03 for a count too: programs write a column with gaps that way. */
static double read_number(const struct record *record, const struct column *column,
                          const char *text)
{
    if (strchr(text, ',') != NULL) {
        refuse(record, "%s is '%.40s': a decimal comma or thousands separator; write it as 1234.5",
               column->name, text);
    }
    char *end;
    double value = strtod(text, &end);
    if (*end != '\0' || text[strspn(text, "0123456789.eE+-")] != '\0') {
        refuse(record, "%s is '%.40s', which is not a plain number", column->name, text);
    }
    if (column->type == COLUMN_COUNT && (value < 0 || value > MAX_COUNT || value != floor(value))) {
        refuse(record, "%s is '%.40s', not a whole number from 0 to %.0f", column->name, text,
               MAX_COUNT);
    }
    if (column->type == COLUMN_REAL && (value < MIN_REAL || value > MAX_REAL)) {
        refuse(record, "%s is '%.40s', not a positive number from %g to %g", column->name, text,
               MIN_REAL, MAX_REAL);
    }
    if (column->type == COLUMN_MEAN && (value < 0 || value > MAX_REAL)) {
        refuse(record, "%s is '%.40s', not a number from 0 to %g", column->name, text, MAX_REAL);
    }
    return value;
}

/* A seed is text, as a double cannot hold every one, but other programs take it for a number. */
static const char *read_seed(struct results *results, const struct record *record,
                             const struct column *column, char *text)
{
    char *end, digits[sizeof "999999999999999"];
    const double value = strtod(text, &end);
    if (end == text || *trim(end) != '\0' || !(value >= 0 && value < 1e15) ||
        value != floor(value)) {
        return read_text(results, record, column, text);
    }
    snprintf(digits, sizeof digits, "%" PRIu64, (uint64_t)value);
    return read_text(results, record, column, digits);
}

void read_cell(struct results *results, const struct record *record, size_t position,
               struct row *row, const struct column *column)
{
    char *text = cell_at(record, position);
    void *cell = row_cell(row, column);
    if (cell == &row->seed) {
        row->seed = read_seed(results, record, column, text);
    } else if (column->type == COLUMN_TEXT || column->type == COLUMN_LABEL) {
        *(const char **)cell = read_text(results, record, column, text);
    } else if (*(text = trim(text)) == '\0') {
        return;
    } else if (column->type == COLUMN_COUNT) {
        *(long *)cell = (long)read_number(record, column, text);
    } else {
        *(double *)cell = read_number(record, column, text);
    }
}
