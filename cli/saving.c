/* The number of names; then for each a Record, the word, the value's digits and the text of the
 * definition, which is parsed again. */
#include "saving.h"

#include "parser.h"

#include <stdlib.h>
#include <string.h>

/* All of one type, so that there is no padding to write. */
typedef struct {
    size_t word_length;
    size_t has_value, digit_count, is_negative;
    size_t text_length; /* 0 without a definition */
} Record;

static bool put(const void *bytes, size_t size, FILE *file)
{
    return size == 0 || fwrite(bytes, size, 1, file) == 1;
}

static bool get(void *bytes, size_t size, FILE *file)
{
    return size == 0 || fread(bytes, size, 1, file) == 1;
}

static bool save_name(const Name *name, FILE *file)
{
    const Text text = name->definition != NULL ? name->definition->source.lines : (Text){0};
    const Record record = {strlen(name->word), name->has_value, (size_t)name->value.used,
                           name->value.sign == MP_NEG, text.length};
    return put(&record, sizeof record, file) && put(name->word, record.word_length, file) &&
           put(name->value.dp, record.digit_count * sizeof(mp_digit), file) &&
           put(text.bytes, text.length, file);
}

bool names_save(const Names *names, FILE *file)
{
    bool saved = put(&names->count, sizeof names->count, file);
    for (size_t i = 0; i < names->count && saved; i++) {
        saved = save_name(names->list[i], file);
    }
    return saved && fflush(file) == 0;
}

/* A new string, or NULL. */
static char *get_string(size_t length, FILE *file)
{
    char *string = calloc(length + 1, 1);
    if (string != NULL && !get(string, length, file)) {
        free(string);
        return NULL;
    }
    return string;
}

static bool load_value(Names *names, const char *word, const Record *record, FILE *file)
{
    mp_int value;
    if (mp_init_size(&value, (int)record->digit_count) != MP_OKAY) {
        return false;
    }
    value.used = (int)record->digit_count;
    value.sign = record->is_negative ? MP_NEG : MP_ZPOS;
    const bool loaded = get(value.dp, record->digit_count * sizeof(mp_digit), file) &&
                        names_assign(names, word, &value);
    mp_clear(&value);
    return loaded;
}

static bool load_definition(Names *names, const Settings *settings, size_t length, FILE *file)
{
    Text text = {get_string(length, file), length, length + 1};
    if (text.bytes == NULL) {
        return false;
    }
    Source source = source_from_text("<saved>", &text, SIZE_MAX);
    Parser parser = parser_new(&source, settings, names);
    const bool loaded = parse_statement(&parser) == STATUS_OK &&
                        parser.tree.kind == STATEMENT_DEFINITION &&
                        names_define(names, &parser.tree);
    parser_free(&parser);
    source_free(&source);
    text_free(&text);
    return loaded;
}

static bool load_name(Names *names, const Settings *settings, FILE *file)
{
    Record record;
    char *word = get(&record, sizeof record, file) ? get_string(record.word_length, file) : NULL;
    const bool loaded =
        word != NULL && (!record.has_value || load_value(names, word, &record, file)) &&
        (record.text_length == 0 || load_definition(names, settings, record.text_length, file));
    free(word);
    return loaded;
}

bool names_load(Names *names, const Settings *settings, FILE *file)
{
    size_t count;
    bool loaded = get(&count, sizeof count, file);
    for (size_t i = 0; loaded && i < count; i++) {
        loaded = load_name(names, settings, file);
    }
    return loaded;
}
