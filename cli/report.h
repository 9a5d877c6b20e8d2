/* Messages on standard error. An error is reported once, where it is found; callers only pass
 * its status up. Each function here returns the status that it reports. */
#ifndef TMCALC_REPORT_H
#define TMCALC_REPORT_H

#include "source.h"
#include "status.h"

/* The most bytes of a user's word that a message repeats, for "%.*s". */
enum { QUOTED_LENGTH = 40 };
/* A longer message is cut. */
enum { MAX_MESSAGE_SIZE = 20000 };

__attribute__((format(printf, 2, 3))) Status report(Status status, const char *format, ...);
/* Adds the line and column, an excerpt and a caret. */
__attribute__((format(printf, 3, 4))) Status report_at(Place place, Status status,
                                                       const char *format, ...);

static inline Status report_no_memory(void)
{
    report(STATUS_LIMIT, "out of memory");
    return STATUS_LIMIT;
}

#endif
