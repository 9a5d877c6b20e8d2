/* A picture is some rows and the gnuplot script that draws them. */
#ifndef BENCH_PLOT_PICTURE_H
#define BENCH_PLOT_PICTURE_H

#include "base/files.h"
#include "base/lists.h"
#include "report/describe.h"

name_at picture_format_name;

/* gnuplot passes nine arguments to a script: the two files, the two titles, and these. */
enum { MAX_SETTINGS = 5 };

/* A trend shows the latest runs of its case, and a page the trends of the cases run last. */
enum { MOST_TREND_RUNS = 200, MOST_TRENDS = 100 };

/* The parts of the page, in its order. */
enum section {
    SECTION_TRENDS,
    SECTION_ARITHMETIC,
    SECTION_WINNERS,
    SECTION_CURVES,
    SECTION_COUNTS,
    SECTION_OVERLAYS,
    SECTION_EARLY_EXIT,
    SECTION_RIVALS,
    SECTION_COUNT
};

/* A picture owns its array of points, but not their rows. */
struct picture {
    const char *script;
    enum section section;
    const char *name; /* for its file; may be any text */
    const char *title, *subtitle;
    const char *settings[MAX_SETTINGS]; /* the script's other name=value arguments, or NULL */
    struct points points;
    bool overlays; /* the script then needs the name of each point's source */
    struct naming naming;
};

struct gallery {
    struct picture *pictures;
    size_t count;
    const char *const *paths; /* of the result files */
    size_t omitted_trends;
};

/* Adds a picture with a copy of the points, and with the first one's machine as its subtitle. Too
 * many pictures end the program. */
struct picture *gallery_add(struct gallery *gallery, const char *script, enum section section,
                            struct points points);
/* Words that tell one series and kernel from others, for the name of a picture. */
const char *series_stem(const struct case_key *key, const char *kernel);
/* Makes every name a distinct, plain file name with this extension. */
void gallery_name_files(struct gallery *gallery, const char *extension);
void gallery_free(struct gallery *gallery);

/* The kinds of picture. Each adds those that the results allow. The curves come first, as a
 * map of one point is left out if a curve shows that point. */
void add_heat_maps(struct gallery *gallery, const struct results *results);
void add_arithmetic(struct gallery *gallery, const struct results *results);
void add_curves(struct gallery *gallery, const struct results *results);
void add_trends(struct gallery *gallery, const struct results *results);

/* The results without the earlier runs of each case that has a history: more than
 * MOST_OVERLAID_RUNS runs, or several commits in one file. The rows are borrowed; the caller frees
 * `cases` alone. */
enum { MOST_OVERLAID_RUNS = 8 };
struct results without_history(const struct results *results);

/* In findings.c: a part of the page for each series and machine that has something to compare. */
void put_findings(FILE *out, const struct results *results);

/* ---- gnuplot.c: running the scripts ---- */

extern const struct file_kind picture_kind;

/* Finds the folder of the scripts. Without them, or without gnuplot, the program ends with a
 * message that says what to install. */
const char *find_gnuplot_scripts(void);
/* Draws a picture into `folder`, an absolute path, or says why it returns false. No text from a
 * result file becomes part of a gnuplot or shell command: it travels as data and as arguments,
 * which gnuplot does not interpret. */
bool draw_picture(const struct picture *picture, const char *scripts, const char *folder);

/* ---- page.c: index.html, with the findings in words, the pictures, and the tables ---- */

extern const struct file_kind page_kind;

#define NO_PICTURES "No rival, second size or choice of algorithm to compare with: nothing to draw."

/* Writes the page. `results` holds the latest runs, out of the `rows_read` rows of the files. */
void put_page(FILE *out, const struct gallery *gallery, const struct results *results,
              size_t rows_read);

#endif
