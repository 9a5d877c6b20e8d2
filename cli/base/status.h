/* What every step of tmcalc returns, and what the program exits with. */
#ifndef TMCALC_STATUS_H
#define TMCALC_STATUS_H

typedef enum {
    STATUS_OK = 0,
    STATUS_FALSE = 1,    /* an assert failed, or under -q the last value was 0 */
    STATUS_SYNTAX = 2,   /* usage or syntax */
    STATUS_NO_VALUE = 3, /* division by zero, no inverse, ... */
    STATUS_LIMIT = 4     /* a limit, memory, or input and output */
} Status;

/* Runs a step that gives a Status or a code of the library. If the step fails, the enclosing
 * function returns what the step gave. */
#define TRY(step)                                                                                  \
    do {                                                                                           \
        const __typeof__(step) outcome_of_step = (step);                                           \
        if (outcome_of_step != 0) {                                                                \
            return outcome_of_step;                                                                \
        }                                                                                          \
    } while (0)

/* Has `release` called on a variable when its block ends, so that TRY leaks nothing. */
#define SCOPED(release) __attribute__((cleanup(release)))

#endif
