/* The one writer of JSON. */
#ifndef BENCH_BASE_JSON_H
#define BENCH_BASE_JSON_H

#include <stdbool.h>
#include <stdio.h>

/* Start with only `out` set. */
struct json {
    FILE *out;
    bool follows_item, starts_line;
};

/* Each of these writes a member of an object or, if `key` is NULL, an element of an array. An empty
 * text, and a number that is not finite, become null. */
void json_text(struct json *json, const char *key, const char *text);
void json_number(struct json *json, const char *key, double value, int significant_digits);
void json_flag(struct json *json, const char *key, bool value);
/* Likewise opens an object or an array, with its bracket. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);
/* Makes the next member or element start a line. */
void json_break(struct json *json);

#endif
