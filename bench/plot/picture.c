#include "plot/picture.h"

#include <ctype.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"

enum { MAX_PICTURES = 1000, MAX_NAME_SIZE = 120 };

struct picture *gallery_add(struct gallery *gallery, const char *script, enum section section,
                            struct cells cells)
{
    if (gallery->count == MAX_PICTURES) {
        errx(STATUS_TROUBLE, "these results make more than %d pictures; plot fewer at a time",
             MAX_PICTURES);
    }
    gallery->pictures = grow(gallery->pictures, gallery->count, sizeof *gallery->pictures);
    struct picture *picture = &gallery->pictures[gallery->count++];
    *picture = (struct picture){.script = script,
                                .section = section,
                                .subtitle = describe_machine(cells.at[0].ours),
                                .cells = {allocate(cells.count, sizeof *cells.at), cells.count}};
    memcpy(picture->cells.at, cells.at, cells.count * sizeof *cells.at);
    return picture;
}

char *series_stem(const struct row *row)
{
    if (row->batch > 0) {
        return format_text("%s %s %s of %ld %s", row->op, row->modulus, row->race, row->batch,
                           row->kernel);
    }
    return row->n > 1 ? format_text("%s n%ld %s %s %s %s", row->op, row->n, row->modulus,
                                    row->inputs, row->race, row->kernel)
                      : format_text("%s %s %s %s %s", row->op, row->modulus, row->inputs, row->race,
                                    row->kernel);
}

/* In place: lower-case letters and digits, with one dash for each stretch of anything else. */
static void simplify(char *name)
{
    size_t size = 0;
    for (const char *c = name; *c != '\0' && size < MAX_NAME_SIZE; c++) {
        if (isalnum((unsigned char)*c)) {
            name[size++] = (char)tolower((unsigned char)*c);
        } else if (size > 0 && name[size - 1] != '-') {
            name[size++] = '-';
        }
    }
    name[size > 0 && name[size - 1] == '-' ? size - 1 : size] = '\0';
}

void gallery_name_files(struct gallery *gallery, const char *extension)
{
    struct picture *pictures = gallery->pictures;
    for (size_t i = 0; i < gallery->count; i++) {
        simplify(pictures[i].name);
    }
    /* Backwards, so that the earlier names are still bare. No bare name has an underscore. */
    for (size_t i = gallery->count; i-- > 0;) {
        char *name = pictures[i].name;
        size_t namesakes = 0;
        for (size_t j = 0; j < i; j++) {
            namesakes += strcmp(pictures[j].name, name) == 0;
        }
        pictures[i].name = namesakes == 0
                               ? format_text("%s.%s", name, extension)
                               : format_text("%s_%zu.%s", name, namesakes + 1, extension);
        free(name);
    }
}

void gallery_free(struct gallery *gallery)
{
    for (size_t i = 0; i < gallery->count; i++) {
        struct picture *picture = &gallery->pictures[i];
        for (size_t j = 0; j < MAX_SETTINGS; j++) {
            free(picture->settings[j]);
        }
        free(picture->name);
        free(picture->title);
        free(picture->subtitle);
        free(picture->cells.at);
    }
    free(gallery->pictures);
}
