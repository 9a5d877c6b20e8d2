/* Lines from the terminal. The build has prompt_editor.c, on libedit, or else prompt_plain.c. */
#ifndef TMCALC_PROMPT_INPUT_H
#define TMCALC_PROMPT_INPUT_H

#include "session.h"

typedef enum { INPUT_LINE, INPUT_CANCELLED, INPUT_ENDED } InputEvent;

/* The session supplies names for completion. False when memory has run out. */
bool input_open(const Session *session);
void input_close(void);

/* With INPUT_LINE, *line is the text, with its line end, until the next call. SIGINT cancels the
 * line if its handler does not restart system calls. */
InputEvent input_read(const char *prompt, const char **line);
/* While the keyboard is lent, a calculation can read from it up to a Ctrl-D. */
void input_lend_keyboard(bool lent);
/* Adds a whole statement to the history. One that may hold a key lasts only for this run. */
void input_remember(const char *text);

#endif
