/* Decides which statements reach the history file. A key that is pasted without quotes arrives as
 * one statement for each of its lines, and the last may be short, or all of them. So a statement is
 * judged together with those that came with it. */
#include "prompt_editor.h"

#include "secrets.h"
#include "text.h"

#include <string.h>

static struct {
    Text held;        /* statements, each with its NUL, whose number the next line may go on with */
    size_t digits;    /* of that number so far */
    bool in_secret;   /* the last statement had a secret, or a part of one */
    bool paste_is_on; /* more text had arrived when the last statement was entered */
} filter;

void filter_release(void)
{
    for (size_t at = 0; at < filter.held.length; at += strlen(filter.held.bytes + at) + 1) {
        history_save(filter.held.bytes + at);
    }
    text_free(&filter.held);
    filter.digits = 0;
}

/* A slow connection may split a paste, so a word that nobody would type counts without one. */
static bool ends_a_secret(const Findings *found)
{
    return filter.in_secret &&
           (filter.paste_is_on ? found->is_fragment || found->is_one_word : found->is_mixed_word);
}

void filter_offer(const char *text, int input_radix, bool more_is_waiting)
{
    const Findings found = secrets_find(text, input_radix);
    if (!found.is_fragment) {
        filter_release();
    }
    filter.digits += found.final_digits;
    filter.in_secret = found.has_secret || found.is_grouped_fragment || ends_a_secret(&found) ||
                       filter.digits > MAX_PUBLIC_DIGITS;
    filter.paste_is_on = more_is_waiting;
    /* Without the memory to hold it, a statement stays unsaved. */
    if (filter.in_secret || !text_append(&filter.held, text, strlen(text) + 1)) {
        text_free(&filter.held);
    }
    if (!more_is_waiting || filter.digits == 0) {
        filter_release();
    }
}
