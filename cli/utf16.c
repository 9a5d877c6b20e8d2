#include "utf16.h"

#include "report.h"
#include "text.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

struct Utf16 {
    iconv_t converter;
    Text input; /* between blocks, the start of a character that the next one completes */
    Text output;
};

bool utf16_is_marked(const char *bytes, size_t length)
{
    return length >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
}

Utf16 *utf16_new(void)
{
    Utf16 *utf16 = calloc(1, sizeof *utf16);
    if (utf16 != NULL && (intptr_t)(utf16->converter = iconv_open("UTF-8", "UTF-16")) == -1) {
        free(utf16);
        return NULL;
    }
    return utf16;
}

void utf16_free(Utf16 *utf16)
{
    if (utf16 != NULL) {
        iconv_close(utf16->converter);
        text_free(&utf16->input);
        text_free(&utf16->output);
        free(utf16);
    }
}

Status utf16_convert(Utf16 *utf16, const char *file_name, const char **block, size_t *length)
{
    Text *input = &utf16->input, *output = &utf16->output;
    /* Two bytes become at most three. */
    if (!text_append(input, *block, *length) || !text_reserve(output, 2 * input->length)) {
        return report_no_memory();
    }
    char *from = input->bytes, *to = output->bytes;
    size_t room = output->capacity;
    if (iconv(utf16->converter, &from, &input->length, &to, &room) == (size_t)-1 &&
        (errno != EINVAL || *length == 0)) {
        return report(STATUS_SYNTAX, "%s starts as UTF-16 text, but is damaged or cut short",
                      file_name);
    }
    memmove(input->bytes, from, input->length);
    *block = output->bytes;
    *length = (size_t)(to - output->bytes);
    return STATUS_OK;
}
