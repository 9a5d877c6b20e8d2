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

#endif
