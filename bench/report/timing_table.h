/* The timing table, for a terminal, in Markdown or in HTML. */
#ifndef BENCH_REPORT_TIMING_TABLE_H
#define BENCH_REPORT_TIMING_TABLE_H

#include "report/report.h"

void timing_table_case(struct report *report, struct case_rows rows);
void timing_table_end(const struct report *report);

#endif
