#include "report/report.h"

#include <math.h>

#include "base/escape.h"
#include "report/short_tables.h"
#include "report/timing_table.h"
#include "rows/csv_write.h"

static void put_json_cell(FILE *out, const struct row *row, const struct column *column)
{
    if (column->type == COLUMN_TEXT || column->type == COLUMN_LABEL) {
        const char *text = *(const char *const *)row_value(row, column);
        if (text[0] != '\0') {
            put_json_string(out, text);
            return;
        }
    } else if (put_number(out, row, column)) {
        return;
    }
    fputs("null", out);
}

static void put_json_case(const struct report *report, struct case_rows rows)
{
    FILE *out = report->out;
    const struct row *rival = fastest_rival(rows, NULL);
    for (size_t i = 0; i < rows.count; i++) {
        fputs(report->cases == 0 && i == 0 ? "[\n{" : ",\n{", out);
        for (size_t j = 0; j < COLUMN_TOTAL; j++) {
            fprintf(out, "\"%s\": ", columns[j].name);
            put_json_cell(out, &rows.rows[i], &columns[j]);
            fputs(", ", out);
        }
        double speed = speed_against(&rows.rows[i], rival);
        if (isnan(speed)) {
            fputs("\"speed\": null}", out);
        } else {
            fprintf(out, "\"speed\": %.4g}", speed);
        }
    }
}

static void put_csv_case(const struct report *report, struct case_rows rows)
{
    if (report->cases == 0) {
        put_csv_header(report->out);
    }
    for (size_t i = 0; i < rows.count; i++) {
        put_csv_row(report->out, &rows.rows[i]);
    }
}

void report_case(struct report *report, struct case_rows rows)
{
    if (report->format == FORMAT_CSV) {
        put_csv_case(report, rows);
    } else if (report->format == FORMAT_JSON) {
        put_json_case(report, rows);
    } else {
        timing_table_case(report, rows);
    }
    report->previous = rows.rows[0];
    report->cases++;
}

void report_end(struct report *report)
{
    if (report->cases == 0 || report->format == FORMAT_CSV) {
        return;
    }
    if (report->format == FORMAT_JSON) {
        fputs("\n]\n", report->out);
    } else {
        timing_table_end(report);
    }
}

void report_all(struct report *report, const struct results *results)
{
    for (size_t i = 0; i < results->case_count; i++) {
        report_case(report, results->cases[i]);
    }
    report_end(report);
    if (report->format == FORMAT_TABLE || report->format == FORMAT_MARKDOWN) {
        put_cycle_tables(report, results);
        put_window_tables(report, results);
    }
}
