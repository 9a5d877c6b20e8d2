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
/* Adds an entry to the history and to its file. */
void history_record(History *entries, const char *text);

#endif
