/* The forms of a number: 255, 1_000, 1e9, 0xff, 0o377, 0b1010, 36#zz, 16#"00:c3". */
#ifndef TMCALC_LITERAL_H
#define TMCALC_LITERAL_H

#include "settings.h"
#include "source.h"

#include <tmath.h>

/* Whether a word has only digits of the radix. */
bool literal_is_digits(const char *word, int radix);
/* The radix that leading decimal digits name, or 0 if it is out of range. */
int literal_radix(const char *digits);
/* Whether a number's word has digits of radix 64 with no quotes around them. */
bool literal_is_bare_radix_64(const char *word, int input_radix);

/* Reads a word of the lexer, which starts at `place`. */
Status literal_read(const char *word, Place place, const Settings *settings, mp_int *value);

#endif
