/* Names as bytes, to pass between two processes of this same program. */
#ifndef TMCALC_SAVING_H
#define TMCALC_SAVING_H

#include "names.h"

#include <stdio.h>

/* Flushes the file. */
bool names_save(const Names *names, FILE *file);
/* Adds to `names`. The settings must be those under which the functions were defined. */
bool names_load(Names *names, const Settings *settings, FILE *file);

#endif
