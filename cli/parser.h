/* Turns tokens into trees, one statement at a time. */
#ifndef TMCALC_PARSER_H
#define TMCALC_PARSER_H

#include "lexer.h"
#include "names.h"

typedef struct {
    Lexer lexer;
    const Settings *settings;
    const Names *names; /* for messages only: a name is looked up when it is evaluated */
    Token token;        /* the first that is not in the tree */
    TokenKind previous;
    size_t previous_end; /* in the source's lines */
    int nesting;
    Tree tree;
} Parser;

Parser parser_new(Source *source, const Settings *settings, const Names *names);
void parser_free(Parser *parser);

/* Each of these replaces parser->tree. */

/* Reads no further than the statement's end, so its answer need not wait for another line. */
Status parse_statement(Parser *parser);
/* Reads a whole source that has the function's name and then its arguments, each after an
 * ARGUMENT_SEPARATOR. If the first is a string, `first_word` takes the place of its text. */
Status parse_command(Parser *parser, const Function *function, const char *first_word);

/* After an error, goes on to the next line. */
void parser_skip_line(Parser *parser);
bool parser_at_end(const Parser *parser);

/* Whether the function's first argument is a file's name. */
static inline bool takes_file(const Function *function)
{
    return function->operation.apply == NULL;
}

#endif
