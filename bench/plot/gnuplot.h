/* Running the gnuplot scripts. No text from a result file ever becomes part of a gnuplot or shell
 * command: it travels as data and as arguments, which gnuplot does not interpret. */
#ifndef BENCH_PLOT_GNUPLOT_H
#define BENCH_PLOT_GNUPLOT_H

#include "base/file_kind.h"
#include "plot/picture.h"

extern const struct file_kind picture_kind;

/* The folder of the scripts. Without them, or without gnuplot, the program ends with
 * a message that says what to install. */
const char *find_gnuplot_scripts(void);
/* Draws a picture into `folder`, an absolute path. Says why it returns false. */
bool draw_picture(const struct picture *picture, const char *scripts, const char *folder);

#endif
