/* Running the gnuplot scripts. No text from a result file ever becomes part of a gnuplot or shell
 * command: it travels as data and as arguments, which gnuplot does not interpret. */
#ifndef BENCH_PLOT_GNUPLOT_H
#define BENCH_PLOT_GNUPLOT_H

#include "plot/picture.h"

/* A new string: the folder of the scripts. Without them, or without gnuplot, the program ends with
 * a message that says what to install. */
char *find_gnuplot_scripts(void);
/* `folder` is an absolute path. False after a message. */
bool draw_picture(const struct picture *picture, const char *scripts, const char *folder);

#endif
