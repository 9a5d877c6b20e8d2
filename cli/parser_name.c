/* What starts with a name: variables, parameters, and calls in both styles.
 *
 *   call = name "(" [expression {"," expression}] ")" | "read" "(" string "," expression ")"
 */
#include "parser_rules.h"

#include "diagnose.h"
#include "nearest.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

static Status set_name(Node *node, const char *name)
{
    free(node->name);
    node->name = strdup(name);
    return node->name != NULL ? STATUS_OK : report_no_memory();
}

/* Adds a node that keeps the current token's word, and passes over the token. */
static Status parse_word(Parser *parser, NodeKind kind, Node **node)
{
    Status status = parser_add_node(parser, kind, node);
    if (status == STATUS_OK) {
        status = set_name(*node, parser->token.word);
    }
    return status == STATUS_OK ? parser_advance(parser) : status;
}

static Status parse_file_name(Parser *parser, Node **node)
{
    if (!at(parser, TOKEN_STRING)) {
        report_at(parser->token.place, STATUS_SYNTAX,
                  "expected a file's name in double quotes, as in read(\"n.txt\", 16)");
        return STATUS_SYNTAX;
    }
    return parse_word(parser, NODE_STRING, node);
}

/* Under -i 16, the radix 16 would be twenty-two, and the file would be misread in silence. */
static Status parse_radix(Parser *parser, Node **node)
{
    const char *word = parser->token.word;
    if (at(parser, TOKEN_NUMBER) && parser->settings->input_radix != 10 && strlen(word) == 2 &&
        strspn(word, "0123456789") == 2) {
        report_at(parser->token.place, STATUS_SYNTAX,
                  "under -i %d this radix is ambiguous: for decimal %s write 10#%s",
                  parser->settings->input_radix, word, word);
        return STATUS_SYNTAX;
    }
    return parse_expression(parser, node);
}

/* Leaves the node NULL if the list is empty. */
static Status parse_first_argument(Parser *parser, Node **node)
{
    return at(parser, TOKEN_CLOSE) && parser->previous == TOKEN_OPEN
               ? STATUS_OK
               : parse_expression(parser, node);
}

/* From the token before the first argument, for as long as `separator` follows one. */
static Status parse_arguments(Parser *parser, TokenKind separator, Node *call)
{
    const bool reads = call->kind == NODE_CALL && takes_file(call->function);
    Status status =
        parse_nested(parser, reads ? parse_file_name : parse_first_argument, &call->operands);
    for (Node *last = call->operands; last != NULL && status == STATUS_OK && at(parser, separator);
         last = last->next) {
        if (separator == TOKEN_COMMA && parser->settings->input_radix == 10) {
            status = check_argument_comma(parser->token.place);
        }
        if (status == STATUS_OK) {
            status = parse_nested(parser, reads ? parse_radix : parse_expression, &last->next);
        }
    }
    return status;
}

static Status check_argument_count(const Node *call)
{
    const size_t count = node_count(call->operands);
    if (count < call->function->min_args || count > call->function->max_args) {
        return diagnose_argument_count(call->function, count, call->place);
    }
    return STATUS_OK;
}

static void make_call(Node *node, const Function *function)
{
    free(node->name);
    node->kind = NODE_CALL;
    node->function = function;
}

/* Turns a name into a call, from the '(' after it. */
static Status parse_call(Parser *parser, Node *call)
{
    const Function *function = function_find(call->name);
    call->kind = NODE_USER_CALL;
    if (function != NULL) {
        make_call(call, function);
    }
    const Place open = parser->token.place;
    Status status;
    if ((status = parse_arguments(parser, TOKEN_COMMA, call)) != STATUS_OK ||
        (status = parse_closing(parser, open)) != STATUS_OK || function == NULL) {
        return status;
    }
    if (at(parser, TOKEN_ASSIGN) && call->place.offset == parser->tree.start) {
        return report_at(call->place, STATUS_SYNTAX,
                         "'%s' is built in and cannot be defined; '==' compares", function->name);
    }
    return check_argument_count(call);
}

static const Node *parameters_in_scope(const Parser *parser)
{
    return parser->tree.kind == STATEMENT_DEFINITION ? parser->tree.targets->operands : NULL;
}

/* Turns a name into a parameter, if there is one of that name. */
static bool bind_parameter(const Parser *parser, Node *node)
{
    size_t index = 0;
    for (const Node *each = parameters_in_scope(parser); each != NULL; each = each->next, index++) {
        if (strcmp(each->name, node->name) == 0) {
            free(node->name);
            node->kind = NODE_PARAMETER;
            node->index = index;
            return true;
        }
    }
    return false;
}

Status parse_name(Parser *parser, Node **node)
{
    const Status status = parse_word(parser, NODE_VARIABLE, node);
    if (status != STATUS_OK) {
        return status;
    }
    Node *name = *node;
    if (at(parser, TOKEN_OPEN)) {
        return parse_call(parser, name);
    }
    if (strcmp(name->name, mod_operator.symbol) == 0) {
        return report_at(name->place, STATUS_SYNTAX,
                         "'mod' is not a value: write a mod m, or mod(a, m)");
    }
    if (bind_parameter(parser, name)) {
        return STATUS_OK;
    }
    /* In `sqtr 4` the name is the mistake, not the missing operator. */
    const bool value_follows = at(parser, TOKEN_NUMBER) || at(parser, TOKEN_STRING) ||
                               (at(parser, TOKEN_NAME) && parser_binary_operator(parser) == NULL);
    if (value_follows && names_value(parser->names, name->name) == NULL) {
        return report_unknown_name(name, parser->names, parameters_in_scope(parser),
                                   parser->settings->input_radix);
    }
    return STATUS_OK;
}

Status parse_command(Parser *parser, const Function *function, const char *first_word)
{
    Tree *tree = &parser->tree;
    tree_clear(tree);
    tree->kind = STATEMENT_EXPRESSION;
    /* The arguments are read as if they stood in the call's parentheses. */
    parser->lexer.open = 1;
    Status status;
    if ((status = parser_advance(parser)) != STATUS_OK ||
        (status = parse_word(parser, NODE_USER_CALL, &tree->values)) != STATUS_OK) {
        return status;
    }
    Node *call = tree->values;
    make_call(call, function);
    if ((status = parse_arguments(parser, TOKEN_NEXT_ARGUMENT, call)) != STATUS_OK) {
        return status;
    }
    if (!parser_at_end(parser)) {
        return parser_report_unexpected(parser);
    }
    status = check_argument_count(call);
    return status == STATUS_OK && takes_file(function) ? set_name(call->operands, first_word)
                                                       : status;
}
