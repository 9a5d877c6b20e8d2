/* What lasts from one statement to the next: settings, variables, user functions and `_`. */
#ifndef TMCALC_SESSION_H
#define TMCALC_SESSION_H

#include "settings.h"
#include "status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct Session Session;

/* Keeps a copy of the settings. Returns NULL when memory has run out. */
Session *session_new(const Settings *settings);
void session_free(Session *session);

/* Each of these runs a program and prints its values and messages; the caller flushes standard
 * output. What the statements before an error have defined stays defined. */

/* `name` stands for the text in messages. */
Status session_run_text(Session *session, const char *name, const char *text);
/* NULL or "-" is standard input. */
Status session_run_file(Session *session, const char *path);
/* The words of a command line: a program, or a function's name and its arguments. */
Status session_run_words(Session *session, char *const *words, size_t count);

/* Whether the text ends inside parentheses or quotes, or after a backslash. Prints nothing. */
bool session_is_unfinished(const Session *session, const char *text);
const Settings *session_settings(const Session *session);

/* The variables and user functions, from index 0; NULL past the last. */
const char *session_name(const Session *session, size_t index);
/* The text that defined the user function of that name, or NULL if there is none. */
const char *session_definition(const Session *session, const char *name);
/* The exit status of a program that has run to its end with no error. Reports one that owes an
 * answer and has given none. */
Status session_verdict(const Session *session);

/* Writes the variables, `_` and the user functions, in a form for this same program alone, and
 * flushes. False if that fails; prints nothing. */
bool session_save(const Session *session, FILE *file);
/* Replaces them with what session_save wrote. False, with the session unchanged, if the data
 * is cut short or memory runs out. */
bool session_load(Session *session, FILE *file);

#endif
