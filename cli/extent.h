/* Finds where a statement's lines end, without tokens, so in a text with errors too. */
#ifndef TMCALC_EXTENT_H
#define TMCALC_EXTENT_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { WORD_NONE, WORD_DECIMAL, WORD_OTHER } WordKind;

/* All zero bytes is the start of a statement. */
typedef struct {
    size_t parentheses;
    bool quoted;
    bool continued; /* the last line ended in a backslash */
    WordKind word;  /* what a # here would follow */
    int decimal;    /* that word's value, or any number above MAX_RADIX */
} Extent;

/* Takes in whole lines. The last ends in a line end or a NUL. */
void extent_scan(Extent *extent, const char *text, size_t length);
/* Whether the next line would belong to the same statement. */
bool extent_is_open(const Extent *extent);

#endif
