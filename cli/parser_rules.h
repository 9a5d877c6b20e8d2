/* What the parser's files share. A rule starts at the current token and ends after its last. */
#ifndef TMCALC_PARSER_RULES_H
#define TMCALC_PARSER_RULES_H

#include "parser.h"

typedef Status Rule(Parser *parser, Node **node);

static inline bool at(const Parser *parser, TokenKind kind)
{
    return parser->token.kind == kind;
}

/* parser.c */
Status parser_advance(Parser *parser);
/* Adds a node at the place of the current token. */
Status parser_add_node(Parser *parser, NodeKind kind, Node **node);
/* The current token follows a whole expression but neither continues nor ends it. */
Status parser_report_unexpected(const Parser *parser);

/* parser_expression.c */
Rule parse_expression;
/* Passes over the current token, which opens a level, and parses what it encloses. */
Status parse_nested(Parser *parser, Rule *rule, Node **node);
Status parse_closing(Parser *parser, Place open);
/* The current token as an operator between two values, or NULL. */
const Operator *parser_binary_operator(const Parser *parser);

/* parser_name.c: a variable, a parameter or a call. */
Rule parse_name;

#endif
