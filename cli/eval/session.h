/* Runs programs, and keeps what lasts from one statement to the next. */
#ifndef TMCALC_SESSION_H
#define TMCALC_SESSION_H

#include "eval/names.h"

#include <stdio.h>

/* Set `settings`, and leave the rest zero. */
typedef struct {
    Settings settings;
    Names names;
    /* For session_verdict: */
    size_t statement_count; /* without the empty ones */
    bool last_set_a_literal;
    bool has_asserted;
} Session;

void session_free(Session *session);

/* Each of these three runs a program and prints its values and messages; the caller flushes
 * standard output. What the statements before an error have defined stays defined. */

/* `name` stands for the text in messages. */
Status session_run_text(Session *session, const char *name, const char *text);
/* NULL or "-" is standard input. */
Status session_run_file(Session *session, const char *path);
/* The words of a command line are a program, or a function's name and its arguments. */
Status session_run_words(Session *session, char *const *words, size_t count);

/* The exit status of a program that has run to its end with no error. It reports a program that
 * owes an answer and has given none. */
Status session_verdict(const Session *session);

/* snapshot.c: passes a session between two processes of this same program. */

/* Writes the names, `_` and the random state, and flushes. Prints nothing if that fails. */
bool session_save(const Session *session, FILE *file);
/* Replaces them with what session_save wrote under the same settings. Returns false, with the
 * session unchanged, if the data is cut short or memory runs out. */
bool session_load(Session *session, FILE *file);

#endif
