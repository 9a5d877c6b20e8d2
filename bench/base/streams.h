/* Keeping the standard streams apart from the files that tmbench writes. */
#ifndef BENCH_BASE_STREAMS_H
#define BENCH_BASE_STREAMS_H

/* Ends the program if a standard stream goes to the option's `path`, which may be NULL. */
void refuse_shared_stream(const char *option, const char *path);
/* The same for -o, and if standard output is closed. Afterwards no file that is opened can take a
 * standard stream's descriptor. */
void claim_standard_streams(const char *path);

#endif
