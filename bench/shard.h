/* A sweep's name, and its division into parts. Neither depends on any measurement. */
#ifndef BENCH_SHARD_H
#define BENCH_SHARD_H

#include "sweep.h"

/* Letters alone, which no spreadsheet takes for a number. */
struct digest {
    char text[13];
};

/* Of the cases, contenders and budget, of the command, and of the versions of what is measured. */
struct digest digest_sweep(const struct sweep *sweep, enum command command);

/* Leaves the cases of part `shard` of `shards`, counted from 1, in their order. Returns the number
 * of parts that have a case, which are the first ones. */
size_t keep_shard(struct sweep *sweep, size_t shard, size_t shards);

#endif
