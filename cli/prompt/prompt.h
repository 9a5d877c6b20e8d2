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

#endif
