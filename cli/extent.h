/* Finds where a statement's lines end, without tokens, so in a text with errors too. */
#ifndef TMCALC_EXTENT_H
#define TMCALC_EXTENT_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    WORD_NONE,
    WORD_NUMBER, /* it starts with 0 to 9 */
    WORD_DIGITS, /* it starts with a letter, and has only digits of the input radix so far */
    WORD_NAME
} WordKind;

/* At the start of a statement, all but the radix is zero. */
typedef struct {
    int input_radix;
    size_t parentheses;
    bool quoted;
    bool continued; /* the last line ended in a backslash */
    WordKind word;  /* what a # here would follow */
    size_t word_length;
} Extent;

/* Takes in whole lines. The last ends in a line end or a NUL. */
void extent_scan(Extent *extent, const char *text, size_t length);
/* Whether the next line would belong to the same statement. */
bool extent_is_open(const Extent *extent);

#endif
