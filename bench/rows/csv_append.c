#include "rows/csv_append.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/common.h"
#include "base/whole_file.h"
#include "rows/csv_write.h"

static bool lacks_line_end(int descriptor, off_t size)
{
    char last;
    return size > 0 && pread(descriptor, &last, 1, size - 1) == 1 && last != '\n' && last != '\r';
}

bool append_rows(int descriptor, const char *path, struct layout *layout, struct case_rows rows)
{
    off_t end = lseek(descriptor, 0, SEEK_END); /* -1 for a pipe */
    char *text;
    FILE *memory = open_text(&text);
    if (lacks_line_end(descriptor, end)) {
        fputs(line_end(layout), memory);
    }
    if (layout->cells == 0) {
        put_csv_header(memory);
        *layout = own_layout();
    }
    for (size_t i = 0; i < rows.count; i++) {
        put_csv_row_as(memory, &rows.rows[i], layout);
    }
    fclose(memory);

    bool written = write_all(descriptor, text, strlen(text));
    if (!written) {
        warn("cannot write %s", path);
        /* EINVAL: a device or pipe, which has no end to restore. */
        if (ftruncate(descriptor, end) != 0 && errno != EINVAL) {
            warn("%s may end in half a row", path);
        }
    }
    free(text);
    return written;
}
