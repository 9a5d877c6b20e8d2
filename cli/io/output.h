/* Writes values as text, and watches standard output for errors. */
#ifndef TMCALC_OUTPUT_H
#define TMCALC_OUTPUT_H

#include "base/settings.h"
#include "io/report.h"

/* Appends a value as a literal: 255, -0xff, 36#zz or 64#"Ab+/". False when memory has run out. */
bool output_format(Buffer *text, const mp_int *value, const Style *style);
/* Prints values on one line, with a space between them. */
Status output_values(const mp_int *values, size_t count, const Style *style);
/* Flushes standard output, and reports any write that has failed. */
Status output_flush(void);

#endif
