/* Finds what may be a key in text that was entered at the prompt. A key is often pasted in a form
 * that does not parse, or into a comment, so this looks at the characters and not at tokens. */
#ifndef TMCALC_SECRETS_H
#define TMCALC_SECRETS_H

#include <stdbool.h>
#include <stddef.h>

/* Enough for 2^64. */
enum { MAX_PUBLIC_DIGITS = 20 };

typedef struct {
    /* It has a quoted number, one of over MAX_PUBLIC_DIGITS however they are grouped, or Base64. */
    bool has_secret;
    /* It has nothing but digits and what stands between them, like one line of a wrapped key. */
    bool is_fragment;
    /* It is a fragment in groups, which is no statement and so can only be a part of something. */
    bool is_grouped_fragment;
    /* It is one word, such as a name or the last line of Base64. */
    bool is_one_word;
    /* It is one word that has letters and decimal digits but no '=', or Base64's padding. */
    bool is_mixed_word;
    size_t final_digits; /* of the number that ends the text; 0 if none does */
} Findings;

Findings secrets_find(const char *text, int input_radix);

#endif
