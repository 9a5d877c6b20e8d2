/* `help` and `help NAME`. */
#ifndef TMCALC_PROMPT_HELP_H
#define TMCALC_PROMPT_HELP_H

#include "session.h"

void help_overview(void);
/* Describes a function, built in or the user's. */
void help_on(const Session *session, const char *name);

#endif
