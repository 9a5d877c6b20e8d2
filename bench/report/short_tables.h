/* Tables with one line for many rows. Each is written only if the results hold its data. */
#ifndef BENCH_REPORT_SHORT_TABLES_H
#define BENCH_REPORT_SHORT_TABLES_H

#include "report/report.h"

/* Algorithms by window at one size, a line per machine or file: Table 2 of Attias, Vigneri and
 * Dimitrov's study of multi-exponentiation. */
void put_window_tables(const struct report *report, const struct results *results);
/* Cycles by operation and size, a column per library, as in the LibTomMath manuals. */
void put_cycle_tables(const struct report *report, const struct results *results);

#endif
