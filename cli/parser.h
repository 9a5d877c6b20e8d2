/* Turns tokens into trees, one statement at a time. */
#ifndef TMCALC_PARSER_H
#define TMCALC_PARSER_H

#include "lexer.h"
#include "tree.h"

/* Of parentheses, calls, signs and exponents. It bounds every recursion over a tree. */
enum { MAX_NESTING = 1000 };

typedef struct {
    Lexer lexer;
    const Settings *settings;
    Token token; /* the first that is not in the tree */
    TokenKind previous;
    int nesting;
    Tree tree;
} Parser;

Parser parser_new(Source *source, const Settings *settings);
void parser_free(Parser *parser);

/* Each of these replaces parser->tree. */

/* Reads no further than the statement's end, so its answer need not wait for another line. */
Status parse_statement(Parser *parser);
/* Reads a whole source that has the function's name and then its arguments, each after an
 * ARGUMENT_SEPARATOR. */
Status parse_command(Parser *parser, const Function *function);

bool parser_at_end(const Parser *parser);

#endif
