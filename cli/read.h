/* A number that is kept in a file. */
#ifndef TMCALC_READ_H
#define TMCALC_READ_H

#include "settings.h"
#include "source.h"

#include <tmath.h>

/* Reads a file's text as a quoted literal, which may have a sign and the radix's own prefix.
 * Its lines and groups must look like one number: see wrapping.h.
 * The path "-" is standard input. `place` is that of the call. */
Status read_number(const char *path, const mp_int *radix, Place place, const Settings *settings,
                   mp_int *result);

#endif
