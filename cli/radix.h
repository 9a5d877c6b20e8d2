/* The digits and prefix of each radix. */
#ifndef TMCALC_RADIX_H
#define TMCALC_RADIX_H

#include <stdbool.h>
#include <stddef.h>

#define DECIMAL_DIGITS "0123456789"

/* In the library's alphabet, 0-9A-Za-z+/. */
bool is_digit(char c, int radix);
/* A bound on the digits of a value, without the power that the exact mp_radix_size computes. */
size_t radix_most_digits(int bits, int radix);

/* The x of 0x, the o of 0o or the b of 0b; NUL for any other radix. */
char radix_prefix_letter(int radix);
/* 0 if the string starts with none of those prefixes. */
int radix_of_prefix(const char *string);

#endif
