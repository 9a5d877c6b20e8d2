/* Names and dates as tmbench writes them, from the forms that people and other programs give them.
 * Rows are matched and put in order by these texts, so each may have only one form. */
#ifndef BENCH_ROWS_CSV_SPELLING_H
#define BENCH_ROWS_CSV_SPELLING_H

#include "rows/row.h"

/* Our name for the column that differs from the text only in letter case, full-width letters,
 * spaces, dots, dashes or underscores. Else the text: it may be a name of a later release. */
const char *usual_name(const struct column *column, const char *text);

enum { DATE_SIZE = sizeof "2026-12-25T09:30:00Z" };
/* From an ISO 8601 date or time, which is in UTC unless it says otherwise. A day without a time
 * stays as it is. False if the text is neither. */
bool usual_date(const char *text, char usual[DATE_SIZE]);

#endif
