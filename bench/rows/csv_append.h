/* Adding rows to an open result file: all of them or none. */
#ifndef BENCH_ROWS_CSV_APPEND_H
#define BENCH_ROWS_CSV_APPEND_H

#include "rows/layout.h"

/* Writes at the end of the file. If the layout has no header, one is written first and the layout
 * follows it. So is a line end, if the file is open for reading too and lacks its last.
 * After a failure, with a message, the file ends where it did before. */
bool append_rows(int descriptor, const char *path, struct layout *layout, struct case_rows rows);

#endif
