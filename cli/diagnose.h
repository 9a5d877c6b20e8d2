/* Names the likely cause of a syntax error. Each report returns STATUS_SYNTAX. */
#ifndef TMCALC_DIAGNOSE_H
#define TMCALC_DIAGNOSE_H

#include "functions.h"
#include "lexer.h"

/* The character at the place has no use there. */
Status diagnose_character(Place place);
/* The character at the place belongs to Base64. `advice` ends the message. */
Status diagnose_base64(Place place, const char *advice);
/* The token stands where a value should start. */
Status diagnose_missing_value(const Token *token);
/* The token follows a whole expression but neither continues nor ends it. */
Status diagnose_after_value(const Token *token, TokenKind previous);
Status diagnose_missing_call(const Function *function, Place place);
Status diagnose_argument_count(const Function *function, size_t count, Place place);

/* Refuses the comma of max(1,000): nobody writes an argument as 000, so it groups thousands. */
Status check_argument_comma(Place comma);

#endif
