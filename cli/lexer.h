/* Splits a source into tokens. It asks for a line only when it has used up the one before. */
#ifndef TMCALC_LEXER_H
#define TMCALC_LEXER_H

#include "operators.h"
#include "source.h"

typedef enum {
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_NEXT_ARGUMENT,
    TOKEN_LINE_END,
    TOKEN_INPUT_END
} TokenKind;

typedef struct {
    TokenKind kind;
    Place place;
    const char *word;   /* of a number or name, without continuations; lives until the next token */
    const Operator *op; /* of an operator */
} Token;

typedef struct {
    Source *source;
    int input_radix;
    size_t offset; /* in the source's lines */
    size_t open;   /* open parentheses; while there are any, a line end is white space */
    Text word;
} Lexer;

/* Call between statements: frees the source of lines that have been read to their end. */
void lexer_drop_read_lines(Lexer *lexer);
Status lexer_next(Lexer *lexer, Token *token);
void lexer_free(Lexer *lexer);

#endif
