/* The clock, the cycle counter and the processor. */
#ifndef BENCH_BASE_MACHINE_H
#define BENCH_BASE_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The compiler that built this program, with its version. */
extern const char compiler_name[];

uint64_t now_ns(void);
/* A clock that stands still while this thread waits for a processor. */
uint64_t processor_ns(void);

/* Picks the counter that read_cycles reads. */
void open_cycle_counter(void);
/* "core" for the cycles that this process really gets, "tsc" for x86's fixed-rate time-stamp
 * counter, "" if there is neither. */
const char *cycle_counter_name(void);
/* The count of cycles so far; 0 without a counter. */
uint64_t read_cycles(void);

/* The processor's name and model numbers, since a virtual machine may give only a vague name. */
const char *describe_cpu(void);
/* Binds this process to one processor. False, with errno set, if it may not run there. */
bool pin_to_cpu(size_t cpu);

/* What the calling thread has had of a processor so far. */
struct thread_use {
    uint64_t ns;
    long sleeps, displacements; /* how often it gave the processor up, and had it taken away */
};

struct thread_use read_thread_use(void);

#endif
