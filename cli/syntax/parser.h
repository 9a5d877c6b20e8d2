/* Turns tokens into trees, one statement at a time. */
#ifndef TMCALC_PARSER_H
#define TMCALC_PARSER_H

#include "syntax/lexer.h"

/* Reports a variable that has no value. `parameters` are those of the function being defined. */
typedef Status VariableCheck(const void *context, const Node *variable, const Node *parameters);

/* Set the first four members, and leave the rest zero. */
typedef struct {
    Lexer lexer; /* its token is the first that is not in the tree yet */
    int max_bits;
    /* Names are looked up when they are evaluated. This only improves the message for `sqtr 4`,
     * where the name is the mistake and not the missing operator. */
    VariableCheck *check_variable;
    const void *context;

    Tree tree;
    TokenKind previous;  /* the kind of the token before the current one */
    size_t previous_end; /* the offset at which that token ends */
    int nesting;
    const Node *parameters; /* of the function whose body is being parsed */
} Parser;

/* statement.c */

/* Replaces parser->tree by the next statement. It reads no further than the statement's end, so
 * the answer need not wait for another line. */
Status parse_statement(Parser *parser);

/* expression.c */

/* A rule of the grammar starts at the current token, and ends after its own last token. */
Status parse_expression(Parser *parser, Node **node);
/* Makes parser->tree a call, from a source that holds the function's name and then its arguments,
 * each after an ARGUMENT_SEPARATOR. If the function takes a file, `path` is its name. */
Status parse_command(Parser *parser, const Function *function, const char *path);

/* parser.c: what the rules share. */

static inline bool parser_at(const Parser *parser, TokenKind kind)
{
    return parser->lexer.token.kind == kind;
}

Status parser_advance(Parser *parser);
/* Adds a node at the current token's place, with no operands, and the value 0 if it is a number. */
Status parser_add_node(Parser *parser, NodeKind kind, Node **node);
void parser_free(Parser *parser);

/* Reports a token that stands where a value should start. */
Status report_missing_value(const Token *token);
/* Reports a token that follows a whole expression but neither continues nor ends it. */
Status report_after_value(const Token *token, TokenKind previous);
/* Refuses the comma of max(1,000): nobody writes an argument as 000, so it groups thousands. */
Status check_argument_comma(Place comma);

#endif
