/* Random bytes: the operating system's, or a repeatable stream once there is a seed. */
#ifndef TMCALC_RANDOM_H
#define TMCALC_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From here on, the bytes depend on the seed alone, on every machine. They are not secret. */
void random_seed(uint64_t seed);

/* Plain data, so that a child process can hand it back. */
typedef struct {
    bool seeded;
    uint64_t counter;
} RandomState;

RandomState random_get_state(void);
void random_set_state(RandomState state);

/* Returns false, with errno set, if the operating system gives none. */
bool random_bytes(unsigned char *bytes, size_t size);

#endif
