/* Joining the parts of sharded sweeps into runs. */
#ifndef BENCH_ROWS_SHARD_MERGE_H
#define BENCH_ROWS_SHARD_MERGE_H

#include "rows/results.h"

/* Parts join if they differ in nothing but their number, date and, if `joins_files`, file. Their
 * rows then get the first file and the earliest date, and stand in the order of a sweep where the
 * first of them stood. A part that was measured again belongs to a further run. Warns of parts that
 * are missing or given twice. Returns whether there was any part. */
bool merge_shards(struct results *results, bool joins_files);
/* Reads a cell such as "2/4". False unless 1 ≤ part ≤ parts. */
bool parse_shard(const char *text, long *part, long *parts);

#endif
