/* What --help and --version print. */
#ifndef TMCALC_HELP_H
#define TMCALC_HELP_H

void print_help(void);
void print_version(void);

#endif
