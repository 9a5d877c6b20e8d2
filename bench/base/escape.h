/* Keeping text text, in each place that it is written to. LC_CTYPE must be a UTF-8 locale. */
#ifndef BENCH_BASE_ESCAPE_H
#define BENCH_BASE_ESCAPE_H

#include <stdbool.h>
#include <stdio.h>

bool is_utf8(const char *text);
/* A new string. If the text is not UTF-8, as a file's name need not be, it has a question mark for
 * each byte outside ASCII. */
const char *as_utf8(const char *text);
/* In terminal columns, after one_line. */
size_t text_width(const char *text);
/* A new string with a space in place of each control character. */
const char *one_line(const char *text);

/* These three write one_line(text). */
void put_plain(FILE *out, const char *text);
void put_html(FILE *out, const char *text);
void put_markdown(FILE *out, const char *text);

/* Whether a spreadsheet would take the text for a formula or, if `numbers_too`, for a number or
 * date. A CSV cell then gets an apostrophe in front. The answer is the same with and without
 * leading apostrophes, so a reader can tell exactly when to take one off. */
bool needs_apostrophe(const char *text, bool numbers_too);

#endif
