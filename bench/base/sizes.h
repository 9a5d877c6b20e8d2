/* Lists and ranges of sizes: 1024,2048 and 4..8192 (doubling) and 1024..4096+256. */
#ifndef BENCH_BASE_SIZES_H
#define BENCH_BASE_SIZES_H

#include <stddef.h>

enum { MAX_SIZES = 1024 };

struct sizes {
    long values[MAX_SIZES];
    size_t count;
};

/* Adds the sizes in `text` that the list lacks. Each must be from `least` > 0 to `most` < 2^30.
 * Returns NULL, or a message that says what is wrong. */
const char *add_sizes(struct sizes *sizes, const char *text, long least, long most);

#endif
