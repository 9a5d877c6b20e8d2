/* A sweep's division into parts, which depends on no measurement. */
#ifndef BENCH_SWEEP_SHARD_H
#define BENCH_SWEEP_SHARD_H

#include "sweep/sweep.h"

/* Leaves the cases of part `shard` of `shards`, counted from 1, in their order. Returns the number
 * of parts that have a case, which are the first ones. */
size_t keep_shard(struct sweep *sweep, size_t shard, size_t shards);

#endif
