/* Values as text, and standard output. */
#ifndef TMCALC_OUTPUT_H
#define TMCALC_OUTPUT_H

#include "settings.h"
#include "status.h"
#include "text.h"

#include <tmath.h>

/* Appends a value as a literal: 255, -0xff, 36#zz or 64#"Ab+/". */
Status output_format(Text *text, const mp_int *value, int radix);
/* Prints values on one line, with a space between them. */
Status output_values(const mp_int *values, size_t count, const Settings *settings);
/* Reports any write that has failed. */
Status output_flush(void);

#endif
