/* The interface between the evaluator and the C function behind each operator and function. */
#ifndef TMCALC_CALL_H
#define TMCALC_CALL_H

#include "settings.h"
#include "source.h"

#include <tmath.h>

typedef struct {
    const mp_int *args; /* as many as the table's row allows */
    size_t count;
    mp_int *result; /* initialised, apart from args; the first of several, if the row says so */
    Place place;
    const Settings *settings;
} Call;

/* The evaluator checks the size of each result. A builtin whose result may be much larger than
 * its arguments refuses it beforehand. */
typedef Status Builtin(const Call *call);

typedef struct {
    Builtin *apply;
    /* For a remainder only: apply(a^e, m) from the three arguments a, e and m. */
    Builtin *apply_to_power;
} Operation;

/* Passes on a library code, once the builtin has checked the arguments' domain. */
Status call_finish(const Call *call, int code);
/* Sets the result to a small integer. */
Status call_return(const Call *call, int value);
/* The same for the answer of a library call, unless its code is an error. */
Status call_answer(const Call *call, int code, int value);
Status call_no_value(const Call *call, const char *cause);
Status call_too_large(const Call *call);

#endif
