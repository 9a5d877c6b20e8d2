/* Where a result file has its columns: a spreadsheet or another release may have moved them. */
#ifndef BENCH_ROWS_LAYOUT_H
#define BENCH_ROWS_LAYOUT_H

#include "rows/row.h"

struct layout {
    size_t cells;                 /* in the header; 0 if there is none yet */
    long positions[COLUMN_TOTAL]; /* -1 for a column that the file lacks */
    bool uses_crlf;
};

/* That of the files that this program starts. */
struct layout own_layout(void);
/* NULL for a column that is not one of ours. */
const struct column *column_at(const struct layout *layout, size_t position);
const char *line_end(const struct layout *layout);
/* A column that the layout lacks, and without which the row would be taken for another case,
 * contender or run, or would lose its finding. NULL if there is none. */
const char *vital_column_lacking(const struct layout *layout, const struct row *row);

#endif
