/* What --help and --version print. */
#ifndef TMCALC_HELP_H
#define TMCALC_HELP_H

/* Ends the line, and lists the functions by group. */
void print_function_names(void);
void print_help(void);
void print_version(void);

#endif
