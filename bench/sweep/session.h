/* The loop over a sweep, with all of its output. How a case is measured is up to the caller. */
#ifndef BENCH_SWEEP_SESSION_H
#define BENCH_SWEEP_SESSION_H

#include "base/common.h"
#include "report/markup.h"
#include "rows/row.h"
#include "sweep/sweep.h"

/* How a run is labelled, which part of the sweep it measures, and where its rows go. */
struct session_request {
    const char *label;
    const char *commit;           /* NULL for that of this program */
    const char *output, *history; /* paths, or NULL */
    struct shard {
        long part, parts;
    } shard; /* 1 ≤ part ≤ parts; both 0 for the whole sweep */
    bool resumes, counts_instructions;
};

/* What a measurer may know of its session. */
struct session {
    struct sweep sweep;
    struct run facts; /* to make rows from */
    void *data;       /* the measurer's own */
};

/* The rows of one case, in a new array. */
struct case_result {
    struct row *rows;
    size_t count;
};

/* Measures one case. Any status but STATUS_OK ends the sweep. After an interrupt any such status
 * will do, as the signal ends the program. */
typedef enum status case_measurer(const struct session *session,
                                  const struct bench_case *bench_case, struct case_result *result);

/* In timing.c: the measurer of `run`. */
case_measurer time_case;

/* Measures a planned sweep, shows its rows in `format`, and frees its cases. */
enum status run_session(const struct session_request *request, struct sweep sweep,
                        enum format format, case_measurer *measure, void *data);

#endif
