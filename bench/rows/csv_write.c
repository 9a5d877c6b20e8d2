#include "rows/csv_write.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <csv.h>

#include "base/common.h"
#include "base/escape.h"

void put_csv_header(FILE *out)
{
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        fputs(columns[i].name, out);
        fputc(i + 1 < COLUMN_TOTAL ? ',' : '\n', out);
    }
}

bool put_number(FILE *out, const struct row *row, const struct column *column)
{
    if (column->type == COLUMN_COUNT) {
        long count = *(const long *)row_value(row, column);
        return count != NO_COUNT && fprintf(out, "%ld", count) > 0;
    }
    double real = *(const double *)row_value(row, column);
    return !isnan(real) && fprintf(out, "%.15g", real) > 0;
}

/* Quotes only where needed, so that awk and cut can read the usual file. A semicolon or tab is
 * quoted since spreadsheets may split there, and an outer space since readers may drop it. */
static void put_text(FILE *out, const char *text, bool is_label)
{
    char *cell = format_text("%s%s", needs_apostrophe(text, is_label) ? "'" : "", text);
    size_t size = strlen(cell);
    if (strpbrk(cell, ",\"\r\n;\t") != NULL ||
        (size > 0 && (cell[0] == ' ' || cell[size - 1] == ' '))) {
        csv_fwrite(out, cell, size);
    } else {
        fputs(cell, out);
    }
    free(cell);
}

void put_csv_row_as(FILE *out, const struct row *row, const struct layout *layout)
{
    for (size_t position = 0; position < layout->cells; position++) {
        const struct column *column = column_at(layout, position);
        if (position > 0) {
            fputc(',', out);
        }
        if (column == NULL) {
            continue;
        }
        if (column->type == COLUMN_TEXT || column->type == COLUMN_LABEL) {
            put_text(out, *(const char *const *)row_value(row, column),
                     column->type == COLUMN_LABEL);
        } else {
            put_number(out, row, column);
        }
    }
    fputs(line_end(layout), out);
}

void put_csv_row(FILE *out, const struct row *row)
{
    struct layout layout = own_layout();
    put_csv_row_as(out, row, &layout);
}
