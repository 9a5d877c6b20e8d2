/* The parts of the prompt that need libedit. */
#ifndef TMCALC_PROMPT_EDITOR_H
#define TMCALC_PROMPT_EDITOR_H

#include "session.h"

#include <histedit.h>

/* Completes the name before the cursor, or lists the choices. Returns one of libedit's CC_ codes.
 */
unsigned char complete_name(EditLine *editor, const Session *session, FILE *screen);

/* The saved history, or an empty one. NULL when memory has run out. */
History *history_open(void);
/* Adds an entry to the history's file. */
void history_save(const char *text);

/* Saves a statement unless it has a secret or a part of one. It may wait for the next to tell. */
void filter_offer(const char *text, int input_radix, bool more_is_waiting);
/* Saves what still waits. */
void filter_release(void);

/* Whether the terminal has more input already, as it has in the middle of a paste. */
bool more_keys_are_waiting(void);

#endif
