#include "rows/csv_read.h"

#include <ctype.h>
#include <math.h>

#include "base/common.h"
#include "race/cases.h"

enum { SCHEMA_COLUMN = 0, NOISY_COLUMN = COLUMN_TOTAL - 1 };

struct reader {
    struct results *results;
    const struct record *record;
    struct row blank, above;
    struct csv_file *file;
    struct layout *layout; /* the file's */
};

/* ---- The header ---- */

static void read_header(struct reader *reader)
{
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        reader->layout->positions[i] = -1;
    }
    size_t known = 0;
    for (size_t position = 0; position < reader->record->field_count; position++) {
        const struct column *column = column_named(field_at(reader->record, position));
        if (column == NULL) {
            continue;
        }
        if (reader->layout->positions[column - columns] >= 0) {
            refuse(reader->record, "the column '%s' appears twice", column->name);
        }
        reader->layout->positions[column - columns] = (long)position;
        known++;
    }
    if (known == 0) {
        refuse(reader->record,
               "'%.40s' is not the header of a result file (schema,op,lambda,...); "
               "remove any title row above the header",
               field_at(reader->record, 0));
    }
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        if (columns[i].required && reader->layout->positions[i] < 0) {
            refuse(reader->record, "the header lacks the column '%s'", columns[i].name);
        }
    }
    reader->layout->width = reader->record->field_count;
    reader->layout->uses_crlf = reader->record->ends_in_cr;
}

/* ---- A row ---- */

static void read_column(const struct reader *reader, struct row *row, size_t index)
{
    long position = reader->layout->positions[index];
    if (position >= 0 && *field_at(reader->record, (size_t)position) != '\0') {
        read_field(&reader->above, reader->record, (size_t)position, row, &columns[index]);
    }
}

static void check_row(const struct reader *reader, const struct row *row)
{
    if (row->key.op[0] == '\0' || row->impl[0] == '\0') {
        refuse(reader->record, "%s is empty", row->key.op[0] == '\0' ? "op" : "impl");
    }
    if (row->key.lambda < 1 || row->key.k == 0) {
        refuse(reader->record, "%s", row->key.lambda < 1 ? "lambda is empty or 0" : "k is 0");
    }
    if (row->key.batch == 0 || row->threads == 0) {
        refuse(reader->record, "%s is 0", row->key.batch == 0 ? "batch" : "threads");
    }
    long part, parts;
    if (row->run.shard[0] != '\0' && !parse_shard(row->run.shard, &part, &parts)) {
        refuse(reader->record, "shard is '%.40s', not a part such as 2/4", row->run.shard);
    }
    const struct measurement *measured = &row->measured;
    int times = !isnan(measured->median_ns) + !isnan(measured->min_ns) +
                !isnan(measured->ci_low_ns) + !isnan(measured->ci_high_ns);
    if (measured->exit_rate > 1) {
        refuse(reader->record, "exit_rate is %g, not a fraction from 0 to 1", measured->exit_rate);
    }
    if (times != 4 && (times != 0 || (measured->samples > 0 && isnan(measured->exit_rate)))) {
        refuse(reader->record,
               "a measured row needs all of median_ns, min_ns, ci_low_ns and ci_high_ns");
    }
    /* A median that was edited out of its interval would pass for noise. */
    if (measured->median_ns < measured->ci_low_ns || measured->median_ns > measured->ci_high_ns) {
        refuse(reader->record, "median_ns is not between ci_low_ns and ci_high_ns");
    }
    if (measured->min_ns > measured->median_ns) {
        refuse(reader->record, "min_ns is above median_ns");
    }
}

static void read_row(struct reader *reader)
{
    struct row row = reader->blank;
    if (reader->record->field_count < reader->layout->width) {
        refuse(reader->record,
               "%zu cells where the header has %zu: the row is cut short or is no result",
               reader->record->field_count, reader->layout->width);
    }
    for (size_t i = reader->layout->width; i < reader->record->field_count; i++) {
        if (*field_at(reader->record, i) != '\0') {
            refuse(reader->record, "%zu cells where the header has %zu: is a comma unquoted?",
                   reader->record->field_count, reader->layout->width);
        }
    }
    /* The schema first: under a newer one, no other field can be judged. */
    read_column(reader, &row, SCHEMA_COLUMN);
    if (row.schema > SCHEMA) {
        refuse(reader->record, "schema %ld is newer than this tmbench, which reads schema %d",
               row.schema, SCHEMA);
    }
    if (row.schema != SCHEMA) {
        refuse(reader->record, "schema is empty or 0: the row is no result");
    }
    for (size_t i = 0; i < COLUMN_TOTAL; i++) {
        read_column(reader, &row, i);
    }
    if (!reader->record->has_line_end && row.measured.noisy == NO_COUNT &&
        reader->layout->positions[NOISY_COLUMN] == (long)reader->record->field_count - 1) {
        refuse(reader->record, "the last row is cut short");
    }
    if (row.key.race[0] == '\0') {
        row.key.race = races[RACE_PLAIN].name;
    }
    check_row(reader, &row);

    row.offset = reader->record->offset;
    reader->above = row;
    APPEND(reader->results->rows, reader->results->row_count, row);
}

/* Whether the record is another header. Where files were joined, one comes again, perhaps with its
 * columns in another order. */
static bool is_header(const struct reader *reader)
{
    const struct record *record = reader->record;
    size_t schema = (size_t)reader->layout->positions[SCHEMA_COLUMN];
    if (schema < record->field_count && isdigit((unsigned char)*field_at(record, schema))) {
        return false;
    }
    for (size_t position = 0; position < record->field_count; position++) {
        if (column_named(field_at(record, position)) == &columns[SCHEMA_COLUMN]) {
            return true;
        }
    }
    return false;
}

/* Whether the record may be cut short. One without a line end is known to be whole only if it ends
 * in the one character of `noisy`. */
static bool may_be_cut(const struct reader *reader)
{
    const struct record *record = reader->record;
    const size_t last = reader->layout->width - 1;
    return !record->has_line_end &&
           (record->has_open_quote || reader->layout->positions[NOISY_COLUMN] != (long)last ||
            record->field_count <= last || *field_at(record, last) == '\0');
}

/* Notes where a torn row starts. --resume will cut it off, so a row that tmbench could not have
 * begun is refused. */
static void pass_over_torn_row(const struct reader *reader)
{
    const struct record *record = reader->record;
    for (size_t position = 0; position < record->field_count; position++) {
        const struct column *column = column_at(reader->layout, position);
        const char first = *field_at(record, position);
        if (first != '\0' &&
            (column == NULL || (column == &columns[SCHEMA_COLUMN] && first != '0' + SCHEMA))) {
            refuse(record, "the last row has text that tmbench did not write, and lacks cells or "
                           "the line end after it");
        }
    }
    reader->file->torn_at = record->offset;
}

static void take_record(const struct record *record, void *data)
{
    struct reader *reader = data;
    reader->record = record;
    bool has_header = reader->layout->width > 0;
    if (reader->file->may_be_torn && has_header && may_be_cut(reader)) {
        pass_over_torn_row(reader);
    } else if (record->has_open_quote) {
        refuse(record, "a quote is left open: the file is cut short");
    } else if (!has_header || is_header(reader)) {
        read_header(reader);
    } else {
        read_row(reader);
    }
}

void read_csv(struct results *results, struct csv_file *file)
{
    struct reader reader = {results, .blank = empty_row(), .above = empty_row(), .file = file,
                            .layout = &file->layout};
    reader.blank.run.file = file->number;
    read_records(file->path, take_record, &reader);
}
