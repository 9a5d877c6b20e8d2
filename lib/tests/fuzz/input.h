/* A fuzzer's input, taken as choices and numbers. Past its end every byte is 0. */
#ifndef TESTS_FUZZ_INPUT_H
#define TESTS_FUZZ_INPUT_H

#include "../numbers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes that have not been taken. */
extern struct fuzz_input {
    const uint8_t *bytes;
    size_t size;
} input;

/* Takes the kernel, the thresholds and the generator's seed from the first four bytes.
 * Returns whether the thresholds are those that the library was built with, and not tiny ones. */
bool begin_input(const uint8_t *data, size_t size);

/* In [0, count), for a count of at most 256. */
size_t take_choice(size_t count);
/* A number of either sign and at most `most_bytes` bytes. */
void take_number(mpz_ptr x, size_t most_bytes);

#endif
