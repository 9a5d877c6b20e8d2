/* Statements. What stands before '=' is read as an expression first, so one token of lookahead
 * is enough:
 *
 *   statement = [expression | assignment | definition] (";" | line end)
 *   assignment = name {"," name} "=" expression {"," expression}
 *   definition = name "(" [name {"," name}] ")" "=" expression
 */
#include "parser_rules.h"

#include "diagnose.h"
#include "report.h"

#include <ctype.h>
#include <string.h>

/* A parameter is found by a search through them all. */
enum { MAX_PARAMETERS = 1000 };

Status parser_advance(Parser *parser)
{
    parser->previous = parser->token.kind;
    parser->previous_end = parser->lexer.offset;
    return lexer_next(&parser->lexer, &parser->token);
}

Status parser_add_node(Parser *parser, NodeKind kind, Node **node)
{
    *node = tree_add(&parser->tree, kind, parser->token.place);
    return *node != NULL ? STATUS_OK : report_no_memory();
}

Status parser_report_unexpected(const Parser *parser)
{
    const Token *token = &parser->token;
    if (at(parser, TOKEN_OPERATOR) && strcmp(token->op->symbol, "!") == 0) {
        return report_at(token->place, STATUS_SYNTAX, "'!' means not: for n! write factorial(n)");
    }
    return diagnose_after_value(token, parser->previous);
}

/* Under -i, whether this is a word that would otherwise be a name. */
static bool is_word_of_digits(const Node *node)
{
    return node->kind == NODE_NUMBER &&
           isalpha((unsigned char)node->place.source->lines.bytes[node->place.offset]);
}

static Status check_target(const Parser *parser, const Node *target, bool may_discard)
{
    if (is_word_of_digits(target)) {
        return report_at(target->place, STATUS_SYNTAX,
                         "cannot assign to this word: under -i %d it is a number",
                         parser->settings->input_radix);
    }
    if (target->kind != NODE_VARIABLE) {
        return report_at(target->place, STATUS_SYNTAX,
                         "only a name can be assigned to; '==' compares");
    }
    if (!may_discard && strcmp(target->name, LAST_VALUE) == 0) {
        return report_at(target->place, STATUS_SYNTAX, "cannot assign to '_', the last value");
    }
    return STATUS_OK;
}

static Status check_parameters(const Parser *parser, const Node *head)
{
    if (node_count(head->operands) > MAX_PARAMETERS) {
        return report_at(head->place, STATUS_LIMIT, "more than the limit of %d parameters",
                         MAX_PARAMETERS);
    }
    for (const Node *node = head->operands; node != NULL; node = node->next) {
        if (node->kind != NODE_VARIABLE && !is_word_of_digits(node)) {
            return report_at(node->place, STATUS_SYNTAX,
                             "a parameter must be a name; '==' compares");
        }
        const Status status = check_target(parser, node, false);
        if (status != STATUS_OK) {
            return status;
        }
        for (const Node *earlier = head->operands; earlier != node; earlier = earlier->next) {
            if (strcmp(earlier->name, node->name) == 0) {
                return report_at(node->place, STATUS_SYNTAX, "two parameters are named '%.*s'",
                                 QUOTED_LENGTH, node->name);
            }
        }
    }
    return STATUS_OK;
}

static Status parse_after_token(Parser *parser, Node **node)
{
    const Status status = parser_advance(parser);
    return status == STATUS_OK ? parse_expression(parser, node) : status;
}

/* Adds to a list for as long as commas follow. */
static Status parse_rest_of_list(Parser *parser, Node *last)
{
    Status status = STATUS_OK;
    for (; status == STATUS_OK && at(parser, TOKEN_COMMA); last = last->next) {
        if (parser->previous == TOKEN_NUMBER && parser->settings->input_radix == 10) {
            status = check_argument_comma(parser->token.place);
        }
        if (status == STATUS_OK) {
            status = parse_after_token(parser, &last->next);
        }
    }
    return status;
}

static Status parse_definition(Parser *parser, Node *head)
{
    Tree *tree = &parser->tree;
    tree->kind = STATEMENT_DEFINITION;
    tree->targets = head;
    const Status status = check_parameters(parser, head);
    return status == STATUS_OK ? parse_after_token(parser, &tree->values) : status;
}

static Status parse_assignment(Parser *parser, Node *first)
{
    Tree *tree = &parser->tree;
    tree->kind = STATEMENT_ASSIGNMENT;
    tree->targets = first;
    const Token after_first = parser->token;
    Status status = parse_rest_of_list(parser, first);
    if (status == STATUS_OK && !at(parser, TOKEN_ASSIGN)) {
        return diagnose_after_value(&after_first, TOKEN_NAME);
    }
    const bool several = first->next != NULL;
    for (const Node *target = first; target != NULL && status == STATUS_OK; target = target->next) {
        status = check_target(parser, target, several);
    }
    if (status == STATUS_OK) {
        status = parse_after_token(parser, &tree->values);
    }
    return status == STATUS_OK && several ? parse_rest_of_list(parser, tree->values) : status;
}

/* Goes on from the statement's first expression. */
static Status parse_rest(Parser *parser, Node *first)
{
    if (at(parser, TOKEN_ASSIGN) && first->kind == NODE_USER_CALL) {
        return parse_definition(parser, first);
    }
    const bool is_name = first->kind == NODE_VARIABLE || is_word_of_digits(first);
    if (at(parser, TOKEN_ASSIGN) || (at(parser, TOKEN_COMMA) && is_name)) {
        return parse_assignment(parser, first);
    }
    parser->tree.kind = STATEMENT_EXPRESSION;
    parser->tree.values = first;
    return STATUS_OK;
}

static bool at_statement_end(const Parser *parser)
{
    return at(parser, TOKEN_SEMICOLON) || at(parser, TOKEN_LINE_END) || parser_at_end(parser);
}

Status parse_statement(Parser *parser)
{
    tree_clear(&parser->tree);
    lexer_drop_read_lines(&parser->lexer);
    Status status = parser_advance(parser);
    if (status != STATUS_OK || at_statement_end(parser)) {
        return status;
    }
    parser->tree.start = parser->token.place.offset;
    Node *first;
    if ((status = parse_expression(parser, &first)) != STATUS_OK ||
        (status = parse_rest(parser, first)) != STATUS_OK) {
        return status;
    }
    parser->tree.end = parser->previous_end;
    return at_statement_end(parser) ? STATUS_OK : parser_report_unexpected(parser);
}

void parser_skip_line(Parser *parser)
{
    lexer_skip_line(&parser->lexer);
    parser->token.kind = TOKEN_LINE_END;
}

bool parser_at_end(const Parser *parser)
{
    return at(parser, TOKEN_INPUT_END);
}

Parser parser_new(Source *source, const Settings *settings, const Names *names)
{
    return (Parser){.lexer = {.source = source, .input_radix = settings->input_radix},
                    .settings = settings,
                    .names = names,
                    .token = {.kind = TOKEN_LINE_END}};
}

void parser_free(Parser *parser)
{
    tree_clear(&parser->tree);
    lexer_free(&parser->lexer);
}
