/* Strings that grow. Each must come from malloc, and is replaced by a longer one. */
#ifndef BENCH_BASE_PHRASE_H
#define BENCH_BASE_PHRASE_H

void add_format(char **text, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Adds to a list with commas, unless `item` is empty. */
void add_to_list(char **list, const char *item);

#endif
