/* tmcalc at a terminal. */
#ifndef TMCALC_PROMPT_H
#define TMCALC_PROMPT_H

#include "eval/session.h"

/* prompt.c */

/* Reads and runs statements until the user leaves. Their errors do not end it. */
Status prompt_run(Session *session);

/* worker.c: calculations that Ctrl-C can end. */

/* From here on, SIGINT interrupts this process's system calls but does not end it. */
void worker_catch_interrupts(void);
/* Runs the text and reports whatever goes wrong. After an interrupt the session is as it was. */
void worker_run(Session *session, const char *text);

/* editor.c, on libedit, or else plain.c: lines from the terminal. */

typedef enum { INPUT_LINE, INPUT_CANCELLED, INPUT_ENDED } InputEvent;

/* The names are for completion. Returns false when memory has run out. */
bool input_open(const Names *names);
void input_close(void);
/* With INPUT_LINE, *line is the text, with its line end, until the next call. SIGINT cancels the
 * line if its handler does not restart system calls. */
InputEvent input_read(const char *prompt, const char **line);
/* While the keyboard is lent, a calculation can read from it up to a Ctrl-D. */
void input_lend_keyboard(bool lent);
/* Adds a whole statement to the history. One that may hold a key is not saved in the file. */
void input_remember(const char *text, int input_radix);

/* editor_completion.c and editor_history.c, on libedit, which defines these two structures. */

struct editline;
struct history;

/* Completes the name before the cursor, or lists the choices. Returns a CC_ code of libedit. */
unsigned char complete_name(struct editline *editor, const Names *names, bool in_paste,
                            FILE *screen);
/* Returns the saved history, or an empty one; NULL when memory has run out. */
struct history *history_open(void);
/* Saves a statement in the history's file, unless it has a secret or a part of one. If more input
 * is waiting, the statement may be held back until the next one shows whether it starts a key. */
void history_offer(const char *text, int input_radix, bool more_is_waiting);
/* Saves the statements that are still held back. */
void history_release(void);

/* secrets.c: finds what may be a key in a statement. */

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
