/* A picture is some rows and the gnuplot script that draws them. */
#ifndef BENCH_PICTURE_H
#define BENCH_PICTURE_H

#include "results.h"

/* gnuplot passes nine arguments to a script: the two files, the two titles, and these. */
enum { MAX_SETTINGS = 5 };

/* It owns its strings and the array, but not the rows. */
struct picture {
    const char *script;
    char *name; /* for its file; may be any text */
    char *title, *subtitle;
    char *settings[MAX_SETTINGS]; /* more of the script's name=value arguments, up to a NULL */
    struct case_rows *cases;
    size_t case_count;
};

struct gallery {
    struct picture *pictures;
    size_t count;
};

/* A new, zeroed picture at the end. Too many of them end the program. */
struct picture *gallery_add(struct gallery *gallery);
/* Makes every name a distinct, plain file name with this extension. */
void gallery_name_files(struct gallery *gallery, const char *extension);
void gallery_free(struct gallery *gallery);

/* The kinds of picture. Each adds those that the results allow. */
void add_heat_maps(struct gallery *gallery, const struct results *results);

#endif
