/* The loop over a sweep, with all of its output. What is measured is the command's business. */
#ifndef BENCH_SWEEP_SESSION_H
#define BENCH_SWEEP_SESSION_H

#include "base/common.h"
#include "rows/run_facts.h"
#include "sweep/sweep.h"

struct session {
    const struct options *options;
    struct sweep sweep;
    struct run_facts facts; /* to make rows from */
    void *data;             /* the command's */
    struct outputs *outputs;
};

/* Measures one case and publishes its rows. Any status but STATUS_OK ends the sweep. After an
 * interrupt it does not matter which, as the signal ends the program. */
typedef enum status case_measurer(struct session *session, const struct bench_case *bench_case);

/* Measures a planned sweep, and frees its cases. */
enum status run_session(const struct options *options, struct sweep sweep, case_measurer *measure,
                        void *data);
/* Writes all rows of one case. Their strings must stay valid until the session ends. */
enum status session_publish(struct session *session, struct case_rows rows);

#endif
