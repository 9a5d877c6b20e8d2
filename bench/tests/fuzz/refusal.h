/* Lets a fuzzer go on where tmbench would end with a message. Needs AddressSanitizer, and the
 * linker's --wrap for errx and warnx. */
#ifndef BENCH_TESTS_FUZZ_REFUSAL_H
#define BENCH_TESTS_FUZZ_REFUSAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Runs `job`. Returns NULL, or the message with which it would have ended the program, in which
 * case every block that it left is freed. So the job must not leave a stream's first buffer. */
const char *refusal_of(void (*job)(void *data), void *data);
/* Makes a finding of a broken promise. */
void require(bool condition, const char *promise);

#endif
