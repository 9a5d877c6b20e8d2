/* The options that change how a program is read, evaluated and printed. */
#ifndef TMCALC_SETTINGS_H
#define TMCALC_SETTINGS_H

enum {
    MIN_RADIX = 2,
    MAX_RADIX = 64,
    MAX_CASELESS_RADIX = 36, /* above it, a and A are different digits */
    MAX_BARE_RADIX = 62,     /* above it, + and / are digits */
    DEFAULT_MAX_BITS = 1 << 28
};

typedef struct {
    int input_radix;
    int output_radix;
    int max_bits;
} Settings;

#endif
