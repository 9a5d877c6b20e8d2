/* tmcalc at a terminal. */
#ifndef TMCALC_PROMPT_H
#define TMCALC_PROMPT_H

#include "session.h"

/* Reads and runs statements until the user leaves. Their errors do not end it. */
Status prompt_run(Session *session);

#endif
