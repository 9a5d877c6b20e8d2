/* Splits a source into tokens. It asks for a line only when it has used up the one before. */
#ifndef TMCALC_LEXER_H
#define TMCALC_LEXER_H

#include "operators.h"
#include "source.h"

typedef enum {
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_STRING,
    TOKEN_OPERATOR,
    TOKEN_ASSIGN,
    TOKEN_QUESTION,
    TOKEN_COLON,
    TOKEN_OPEN,
    TOKEN_MODULUS, /* the "(mod" of a congruence */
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
    /* A number or name without its continuations, or the text between a string's quotes. A quoted
     * number's word ends with its opening quote. It lives until the next token. */
    const char *word;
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
/* Call after an error: drops the rest of the line, and every further line that parentheses,
 * quotes or a backslash tie to it. */
void lexer_skip_line(Lexer *lexer);
void lexer_free(Lexer *lexer);

/* Whether a text ends inside parentheses or quotes, or after a backslash. Prints nothing. */
bool lexer_is_unfinished(const char *text, int input_radix);

#endif
