/* Digits as documents and tools lay them out, between quotes or in a file: with white space, line
 * ends, colons and backslash continuations among them. */
#ifndef TMCALC_NUMERAL_H
#define TMCALC_NUMERAL_H

#include "source.h"

#include <limits.h>
#include <tmath.h>

/* The most bytes in a row that add nothing to the value. It stops an endless file, and is above
 * MAX_PAD. */
enum { MAX_FILLER = 1 << 24 };

typedef struct {
    int radix, max_bits;
    bool is_digit[UCHAR_MAX + 1];
    Text digits; /* without leading zeros */
    bool has_digits;
    bool negative;
    bool continued; /* a backslash came after the last digit */
    size_t filler;
    size_t next_check; /* the count of digits at which to compare with max_bits again */
} Numeral;

void numeral_init(Numeral *numeral, int radix, int max_bits);
void numeral_free(Numeral *numeral);

/* Each of these two moves the place past what it takes. */

/* White space, a sign, and the radix's own 0x, 0o, 0b or R#; each is optional. */
void numeral_take_prefix(Numeral *numeral, Place *place);
/* Stops at the end of the source's lines, or at a character that does not belong. */
Status numeral_take_digits(Numeral *numeral, Place *place);

/* Reports why the character at the place does not belong. */
Status numeral_refuse(const Numeral *numeral, Place place);
/* The place is for messages. */
Status numeral_value(const Numeral *numeral, Place place, mp_int *value);

#endif
