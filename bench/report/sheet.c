#include "report/sheet.h"

#include <stdlib.h>

#include "base/common.h"
#include "base/escape.h"
#include "report/table_style.h"

void add_text(struct sheet *sheet, char *text)
{
    sheet->texts = grow(sheet->texts, sheet->count, sizeof *sheet->texts);
    sheet->texts[sheet->count++] = text;
}

struct sheet titled_sheet(const char *const *titles, size_t count, unsigned to_the_left)
{
    struct sheet sheet = {.width = count, .to_the_left = to_the_left};
    for (size_t i = 0; i < count; i++) {
        add_text(&sheet, format_text("%s", titles[i]));
    }
    return sheet;
}

size_t column_width(struct sheet sheet, size_t column)
{
    size_t widest = 0;
    for (size_t i = column; i < sheet.count; i += sheet.width) {
        size_t width = text_width(sheet.texts[i]);
        widest = width > widest ? width : widest;
    }
    return widest;
}

void free_sheet(struct sheet sheet)
{
    for (size_t i = 0; i < sheet.count; i++) {
        free(sheet.texts[i]);
    }
    free(sheet.texts);
}

void put_sheet(const struct report *report, struct sheet sheet)
{
    struct table_column *layout = allocate(sheet.width, sizeof *layout);
    for (size_t i = 0; i < sheet.width; i++, sheet.to_the_left >>= 1) {
        layout[i].width = column_width(sheet, i);
        layout[i].to_the_left = sheet.to_the_left & 1;
    }
    for (size_t i = 0; i < sheet.count; i += sheet.width) {
        put_table_line(report, i == 0 ? LINE_OF_TITLES : LINE_PLAIN, layout,
                       (const char *const *)&sheet.texts[i], sheet.width);
    }
    free(layout);
    free_sheet(sheet);
}
