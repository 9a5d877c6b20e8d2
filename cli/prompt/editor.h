/* The parts of the prompt that need libedit. */
#ifndef TMCALC_EDITOR_H
#define TMCALC_EDITOR_H

#include "eval/names.h"

#include <histedit.h>

/* editor_completion.c */

/* Completes the name before the cursor, or lists the choices. Returns a CC_ code of libedit. */
unsigned char complete_name(EditLine *editor, const Names *names, bool in_paste, FILE *screen);

/* editor_history.c */

/* Returns the saved history, or an empty one; NULL when memory has run out. */
History *history_open(void);
/* Saves a statement in the history's file, unless it has a secret or a part of one. If more input
 * is waiting, the statement may be held back until the next one tells. */
void history_offer(const char *text, int input_radix, bool more_is_waiting);
/* Saves the statements that are still held back. */
void history_release(void);

#endif
