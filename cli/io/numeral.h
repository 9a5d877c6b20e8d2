/* Reads a number as documents and tools lay it out, between quotes or in a file: with white space,
 * line ends, colons and backslash continuations among its digits. */
#ifndef TMCALC_NUMERAL_H
#define TMCALC_NUMERAL_H

#include "io/output.h"

#include <limits.h>

/* The most bytes in a row that add nothing to the value. It stops an endless file, and is above
 * MAX_PAD so that padded output reads back. */
enum { MAX_FILLER = 1 << 24 };

/* A number that is being read. */
typedef struct {
    int radix, max_bits;
    bool is_digit[UCHAR_MAX + 1];
    Buffer digits; /* without leading zeros */
    bool has_digits;
    bool negative;
    bool continued;    /* a backslash came after the last digit */
    size_t filler;     /* bytes of separators and leading zeros since the last digit that counts */
    size_t next_check; /* the count of digits at which to compare with max_bits again */
} Numeral;

Numeral numeral_new(int radix, int max_bits);
void numeral_free(Numeral *numeral);

/* Moves the place past white space, a sign, and the radix's own 0x, 0o, 0b or R#, if any. */
void numeral_take_prefix(Numeral *numeral, Place *place);
/* Moves the place past digits and separators, up to any other character or the end of the lines. */
Status numeral_take_digits(Numeral *numeral, Place *place);
/* Reports why the character at the place does not belong in the number. */
Status numeral_refuse(const Numeral *numeral, Place place);
/* Converts the digits that have been taken. A message points at the place. */
Status numeral_value(const Numeral *numeral, Place place, mp_int *value);

/* Reads the one number in a file, where "-" is standard input; see number_file.c. A message about
 * the file as a whole points at `call`. */
Status read_number_file(const char *path, int radix, int max_bits, Place call, mp_int *value);

#endif
