/* Recursive descent, with precedence climbing for the chains:
 *
 *   statement = [expression] (";" | line end)
 *   expression = unary {operator unary}
 *   unary = ("-" | "+") unary | primary [("^" | "**") unary]
 *   primary = number | "(" expression ")" | name "(" expression {"," expression} ")"
 */
#include "parser.h"

#include "builtins.h"
#include "diagnose.h"
#include "literal.h"
#include "report.h"

typedef Status Rule(Parser *parser, Node **node);
static Rule parse_expression, parse_unary;

static Status advance(Parser *parser)
{
    parser->previous = parser->token.kind;
    return lexer_next(&parser->lexer, &parser->token);
}

static bool at(const Parser *parser, TokenKind kind)
{
    return parser->token.kind == kind;
}

static bool at_level(const Parser *parser, Level level)
{
    return at(parser, TOKEN_OPERATOR) && parser->token.op->level == level;
}

/* Adds a node at the place of the current token. */
static Status add_node(Parser *parser, NodeKind kind, Node **node)
{
    *node = tree_add(&parser->tree, kind, parser->token.place);
    return *node != NULL ? STATUS_OK : report_no_memory();
}

/* Only a whole statement may give several values. */
static Status check_single(const Node *node)
{
    if (node_result_count(node) == 1) {
        return STATUS_OK;
    }
    return report_at(node->place, STATUS_SYNTAX, "%s gives %zu values where one is needed",
                     node->function->name, node_result_count(node));
}

/* Passes over the current token, which opens a level, and parses what it encloses. */
static Status parse_nested(Parser *parser, Rule *rule, Node **node)
{
    if (parser->nesting == MAX_NESTING) {
        report_at(parser->token.place, STATUS_LIMIT, "nested deeper than the limit of %d levels",
                  MAX_NESTING);
        return STATUS_LIMIT;
    }
    parser->nesting++;
    Status status = advance(parser);
    if (status == STATUS_OK) {
        status = rule(parser, node);
    }
    parser->nesting--;
    return status;
}

static Status parse_operand(Parser *parser, Rule *rule, Node **node)
{
    const Status status = parse_nested(parser, rule, node);
    return status == STATUS_OK ? check_single(*node) : status;
}

static Status close_parenthesis(Parser *parser, Place open)
{
    if (at(parser, TOKEN_CLOSE)) {
        return advance(parser);
    }
    if (at(parser, TOKEN_INPUT_END) || at(parser, TOKEN_NEXT_ARGUMENT)) {
        return report_at(open, STATUS_SYNTAX, "this '(' has no ')'");
    }
    return diagnose_after_value(&parser->token, parser->previous);
}

/* From the token before the first argument, for as long as `separator` follows one. */
static Status parse_arguments(Parser *parser, TokenKind separator, Node *call)
{
    for (Node **slot = &call->operands;; slot = &(*slot)->next) {
        Status status = parse_operand(parser, parse_expression, slot);
        if (status != STATUS_OK || !at(parser, separator)) {
            return status;
        }
        if (separator == TOKEN_COMMA && parser->settings->input_radix == 10 &&
            (status = check_argument_comma(parser->token.place)) != STATUS_OK) {
            return status;
        }
    }
}

static Status check_argument_count(const Node *call)
{
    const size_t count = node_operand_count(call);
    if (count < call->function->min_args || count > call->function->max_args) {
        return diagnose_argument_count(call->function, count, call->place);
    }
    return STATUS_OK;
}

/* Adds a call and passes over its name. */
static Status begin_call(Parser *parser, const Function *function, Node **call)
{
    const Status status = add_node(parser, NODE_CALL, call);
    if (status != STATUS_OK) {
        return status;
    }
    (*call)->function = function;
    return advance(parser);
}

static Status parse_call(Parser *parser, Node **call)
{
    const Function *function = function_find(parser->token.word);
    if (function == NULL) {
        diagnose_unknown_name(&parser->token, parser->settings->input_radix);
        return STATUS_SYNTAX;
    }
    Status status = begin_call(parser, function, call);
    if (status != STATUS_OK) {
        return status;
    }
    if (!at(parser, TOKEN_OPEN)) {
        return diagnose_missing_call(function, (*call)->place);
    }
    const Place open = parser->token.place;
    if ((status = parse_arguments(parser, TOKEN_COMMA, *call)) != STATUS_OK ||
        (status = close_parenthesis(parser, open)) != STATUS_OK) {
        return status;
    }
    return check_argument_count(*call);
}

static Status parse_number(Parser *parser, Node **node)
{
    Status status = add_node(parser, NODE_NUMBER, node);
    if (status == STATUS_OK) {
        status =
            literal_read(parser->token.word, (*node)->place, parser->settings, &(*node)->value);
    }
    return status == STATUS_OK ? advance(parser) : status;
}

static Status parse_primary(Parser *parser, Node **node)
{
    if (at(parser, TOKEN_NUMBER)) {
        return parse_number(parser, node);
    }
    if (at(parser, TOKEN_NAME)) {
        return parse_call(parser, node);
    }
    if (!at(parser, TOKEN_OPEN)) {
        diagnose_missing_value(&parser->token);
        return STATUS_SYNTAX;
    }
    const Place open = parser->token.place;
    const Status status = parse_nested(parser, parse_expression, node);
    return status == STATUS_OK ? close_parenthesis(parser, open) : status;
}

/* Puts a new node in the place of *node, which becomes its first operand. */
static Status wrap(Parser *parser, NodeKind kind, Node **node)
{
    Node *first = *node;
    Status status = check_single(first);
    if (status == STATUS_OK && (status = add_node(parser, kind, node)) == STATUS_OK) {
        (*node)->operands = first;
    }
    return status;
}

static Status parse_unary(Parser *parser, Node **node)
{
    Status status;
    if (at_level(parser, LEVEL_SUM)) {
        if (parser->token.op->operation.apply == calc_add) {
            return parse_operand(parser, parse_unary, node);
        }
        if ((status = add_node(parser, NODE_NEGATION, node)) != STATUS_OK) {
            return status;
        }
        return parse_operand(parser, parse_unary, &(*node)->operands);
    }
    if ((status = parse_primary(parser, node)) != STATUS_OK || !at_level(parser, LEVEL_POWER)) {
        return status;
    }
    Node *base = *node;
    status = wrap(parser, NODE_POWER, node);
    return status == STATUS_OK ? parse_operand(parser, parse_unary, &base->next) : status;
}

static Status parse_from_level(Parser *parser, Level loosest, Node **node);

/* Makes *node the first operand of a chain at the current operator's level. */
static Status parse_chain(Parser *parser, Node **node)
{
    const Level level = parser->token.op->level;
    Node *last = *node;
    Status status = wrap(parser, NODE_CHAIN, node);
    while (status == STATUS_OK && at_level(parser, level)) {
        const Token joiner = parser->token;
        /* C and Python disagree on 3 > 2 > 1, so either answer would mislead someone. */
        if (level == LEVEL_COMPARISON && last->joiner != NULL) {
            return report_at(joiner.place, STATUS_SYNTAX,
                             "comparisons do not chain: add parentheses");
        }
        if ((status = advance(parser)) != STATUS_OK ||
            (status = parse_from_level(parser, level + 1, &last->next)) != STATUS_OK) {
            return status;
        }
        last = last->next;
        last->joiner = joiner.op;
        last->joiner_place = joiner.place;
        status = check_single(last);
    }
    return status;
}

/* An expression with no operator looser than `loosest`. */
static Status parse_from_level(Parser *parser, Level loosest, Node **node)
{
    Status status = parse_unary(parser, node);
    while (status == STATUS_OK && at(parser, TOKEN_OPERATOR) &&
           parser->token.op->level >= loosest) {
        status = parse_chain(parser, node);
    }
    return status;
}

static Status parse_expression(Parser *parser, Node **node)
{
    return parse_from_level(parser, LEVEL_LOOSEST, node);
}

static bool at_statement_end(const Parser *parser)
{
    return at(parser, TOKEN_SEMICOLON) || at(parser, TOKEN_LINE_END) || parser_at_end(parser);
}

Status parse_statement(Parser *parser)
{
    tree_clear(&parser->tree);
    lexer_drop_read_lines(&parser->lexer);
    Status status = advance(parser);
    if (status != STATUS_OK || at_statement_end(parser)) {
        return status;
    }
    status = parse_expression(parser, &parser->tree.root);
    if (status == STATUS_OK && !at_statement_end(parser)) {
        return diagnose_after_value(&parser->token, parser->previous);
    }
    return status;
}

Status parse_command(Parser *parser, const Function *function)
{
    tree_clear(&parser->tree);
    /* The arguments are read as if they stood in the call's parentheses. */
    parser->lexer.open = 1;
    Node **call = &parser->tree.root;
    Status status;
    if ((status = advance(parser)) != STATUS_OK ||
        (status = begin_call(parser, function, call)) != STATUS_OK ||
        (status = parse_arguments(parser, TOKEN_NEXT_ARGUMENT, *call)) != STATUS_OK) {
        return status;
    }
    if (!parser_at_end(parser)) {
        return diagnose_after_value(&parser->token, parser->previous);
    }
    return check_argument_count(*call);
}

bool parser_at_end(const Parser *parser)
{
    return at(parser, TOKEN_INPUT_END);
}

Parser parser_new(Source *source, const Settings *settings)
{
    return (Parser){.lexer = {.source = source, .input_radix = settings->input_radix},
                    .settings = settings,
                    .token = {.kind = TOKEN_LINE_END}};
}

void parser_free(Parser *parser)
{
    tree_clear(&parser->tree);
    lexer_free(&parser->lexer);
}
