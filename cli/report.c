#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Characters of an excerpt before the caret, and in all. */
enum { EXCERPT_LEAD = 40, EXCERPT_WIDTH = 68 };

typedef struct {
    const char *line;
    size_t line_number;
    size_t column; /* characters before the place */
} Position;

/* A malformed byte counts as one character. */
static const char *next_character(const char *at)
{
    uint32_t code;
    const size_t length = utf8_decode(at, &code);
    return at + (length > 0 ? length : 1);
}

static Position locate(Place place)
{
    const char *text = place.source->lines.bytes;
    Position position = {text, place.source->first_line, 0};
    for (const char *at = text; at < text + place.offset; at = next_character(at)) {
        if (*at == '\n') {
            position = (Position){at + 1, position.line_number + 1, 0};
        } else {
            position.column++;
        }
    }
    return position;
}

/* Copies one column, and never a control character, which a terminal would obey. Returns the
 * number of bytes. */
static size_t copy_character(char *to, const char *at)
{
    uint32_t code;
    const size_t length = utf8_decode(at, &code);
    if (length == 0 || code < ' ' || (code >= 0x7f && code < 0xa0)) {
        *to = *at == '\t' || *at == ARGUMENT_SEPARATOR ? ' ' : '?';
        return 1;
    }
    memmove(to, at, length);
    return length;
}

static void print_excerpt(Position position)
{
    const size_t skipped = position.column > EXCERPT_LEAD ? position.column - EXCERPT_LEAD : 0;
    const char *at = position.line;
    for (size_t i = 0; i < skipped; i++) {
        at = next_character(at);
    }
    char shown[EXCERPT_WIDTH * MAX_UTF8_LENGTH];
    size_t length = 0;
    for (size_t i = 0; i < EXCERPT_WIDTH && *at != '\n'; i++) {
        length += copy_character(shown + length, at);
        at = next_character(at);
    }
    const char *indent = skipped > 0 ? "  ..." : "  ";
    fprintf(stderr, "%s%.*s%s\n%*s^\n", indent, (int)length, shown, *at == '\n' ? "" : "...",
            (int)(strlen(indent) + position.column - skipped), "");
}

/* A message may repeat a path or an argument, which may hold any byte. It may also say that memory
 * has run out, so this allocates nothing. */
__attribute__((format(printf, 1, 0))) static void print_plain(const char *format, va_list arguments)
{
    static char text[MAX_MESSAGE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    size_t length = 0;
    for (const char *at = text, *next; *at != '\0'; at = next) {
        next = next_character(at);
        length += copy_character(text + length, at);
    }
    fwrite(text, 1, length, stderr);
}

__attribute__((format(printf, 1, 2))) static void print_place(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_plain(format, arguments);
    va_end(arguments);
}

/* Answers come first where both streams go to one file. */
static void begin_message(void)
{
    fflush(stdout);
    fputs("tmcalc: ", stderr);
}

Status report(Status status, const char *format, ...)
{
    begin_message();
    va_list arguments;
    va_start(arguments, format);
    print_plain(format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return status;
}

Status report_at(Place place, Status status, const char *format, ...)
{
    const Position position = locate(place);
    begin_message();
    print_place("%s:%zu:%zu: ", place.source->name, position.line_number, position.column + 1);
    va_list arguments;
    va_start(arguments, format);
    print_plain(format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    print_excerpt(position);
    return status;
}
