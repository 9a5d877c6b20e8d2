/* Finds what may be a key in text that was entered at the prompt. This cannot use the lexer: a key
 * is often pasted in a form that is no token (Base64, \xc3 bytes, a UUID), or into a comment. */
#ifndef TMCALC_SECRETS_H
#define TMCALC_SECRETS_H

#include <stdbool.h>
#include <stddef.h>

/* A longer number counts as a secret. 2^64 has 20 digits. */
enum { MAX_PUBLIC_DIGITS = 20 };

/* What one statement holds. */
typedef struct {
    /* A quoted number, one of over MAX_PUBLIC_DIGITS however they are grouped, or Base64. */
    bool has_secret;
    /* Nothing but digits and what stands between them, like one line of a wrapped key. */
    bool is_fragment;
    /* A fragment in groups, which is no statement and so can only be a part of something. */
    bool is_grouped_fragment;
    /* One word, such as a name or the last line of Base64. */
    bool is_one_word;
    /* One word that has letters and decimal digits but no '=', or Base64's padding. */
    bool is_mixed_word;
    size_t final_digits; /* of the number that ends the text; 0 if none does */
} Findings;

Findings secrets_find(const char *text, int input_radix);

#endif
