#include "rows/csv_kind.h"

#include <stdlib.h>
#include <string.h>

#include <csv.h>

#include "base/common.h"
#include "rows/csv_field.h"
#include "rows/layout.h"

/* The columns by which the runs of a history differ. */
static const char *const run_columns[] = {"date", "commit", "label"};

enum { CHUNK_SIZE = 1 << 12, MAX_HEADER_SIZE = 1 << 20 };

struct survey {
    struct layout layout;
    size_t position; /* of the next cell */
    bool has_text;   /* in the header, so far */
    bool has_more;   /* than one run in our columns */
    char *first_run[COUNT_OF(run_columns)];
};

static void note_heading(struct survey *survey, char *text)
{
    const struct column *column = column_named(text);
    if (column != NULL) {
        survey->layout.positions[column - columns] = (long)survey->position;
    }
    survey->has_text |= text[0] != '\0';
}

static void note_value(struct survey *survey, const char *text)
{
    const struct column *column = column_at(&survey->layout, survey->position);
    survey->has_more |= column == NULL && text[0] != '\0';
    for (size_t i = 0; i < COUNT_OF(run_columns) && column != NULL; i++) {
        if (strcmp(column->name, run_columns[i]) != 0) {
            continue;
        }
        if (survey->first_run[i] == NULL) {
            survey->first_run[i] = format_text("%s", text);
        }
        survey->has_more |= strcmp(survey->first_run[i], text) != 0;
    }
}

static void on_cell(void *text, size_t size, void *data)
{
    (void)size;
    struct survey *survey = data;
    if (survey->layout.cells == 0) {
        note_heading(survey, text);
    } else {
        note_value(survey, text);
    }
    survey->position++;
}

static void on_record(int terminator, void *data)
{
    (void)terminator;
    struct survey *survey = data;
    if (survey->layout.cells == 0 && survey->has_text) {
        survey->layout.cells = survey->position;
    }
    survey->position = 0;
}

static bool has_header(const struct survey *survey)
{
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        if (columns[i].required && survey->layout.positions[i] < 0) {
            return false;
        }
    }
    return true;
}

/* A last cell without its line end is never looked at, as a killed run may have cut it short. */
static bool holds_results(FILE *in, bool only_one_run)
{
    struct survey survey = {0};
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        survey.layout.positions[i] = -1;
    }
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_blk_size(&parser, CHUNK_SIZE);
    char chunk[CHUNK_SIZE];
    for (size_t size, total = 0; (size = fread(chunk, 1, sizeof chunk, in)) > 0; total += size) {
        const size_t mark =
            total == 0 && size >= 3 && memcmp(chunk, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        if (csv_parse(&parser, chunk + mark, size - mark, on_cell, on_record, &survey) !=
            size - mark) {
            out_of_memory();
        }
        const bool wants_rows = only_one_run && has_header(&survey) && !survey.has_more;
        if (survey.layout.cells == 0 ? total > MAX_HEADER_SIZE : !wants_rows) {
            break;
        }
    }
    csv_free(&parser);
    for (size_t i = 0; i < COUNT_OF(run_columns); i++) {
        free(survey.first_run[i]);
    }
    return !ferror(in) && has_header(&survey) && !(only_one_run && survey.has_more);
}

static bool is_result_file(FILE *in)
{
    return holds_results(in, false);
}

static bool is_single_run(FILE *in)
{
    return holds_results(in, true);
}

const struct file_kind results_kind = {"a result file", is_result_file};
const struct file_kind single_run_kind = {"the backup of a single run, as tmbench wrote it",
                                          is_single_run};
