/* Recursive descent, with precedence climbing for the chains:
 *
 *   expression = chain ["?" expression ":" expression]
 *   chain = unary {operator unary} | congruence
 *   congruence = chain ("==" | "!=") chain "(mod" expression ")"
 *   unary = ("-" | "+" | "!" | "~") unary | primary [("^" | "**") unary]
 *   primary = number | "(" expression ")" | name | call
 */
#include "parser_rules.h"

#include "builtins.h"
#include "diagnose.h"
#include "literal.h"
#include "nesting.h"
#include "report.h"

#include <string.h>

static bool at_level(const Parser *parser, Level level)
{
    return at(parser, TOKEN_OPERATOR) && parser->token.op->level == level;
}

const Operator *parser_binary_operator(const Parser *parser)
{
    if (at(parser, TOKEN_NAME)) {
        return strcmp(parser->token.word, mod_operator.symbol) == 0 ? &mod_operator : NULL;
    }
    return at(parser, TOKEN_OPERATOR) && !at_level(parser, LEVEL_UNARY) ? parser->token.op : NULL;
}

Status parse_nested(Parser *parser, Rule *rule, Node **node)
{
    if (parser->nesting == MAX_NESTING) {
        report_at(parser->token.place, STATUS_LIMIT, "nested deeper than the limit of %d levels",
                  MAX_NESTING);
        return STATUS_LIMIT;
    }
    parser->nesting++;
    Status status = nesting_check_stack(parser->token.place);
    if (status == STATUS_OK && (status = parser_advance(parser)) == STATUS_OK) {
        status = rule(parser, node);
    }
    parser->nesting--;
    return status;
}

Status parse_closing(Parser *parser, Place open)
{
    if (at(parser, TOKEN_CLOSE)) {
        return parser_advance(parser);
    }
    if (at(parser, TOKEN_INPUT_END) || at(parser, TOKEN_NEXT_ARGUMENT)) {
        return report_at(open, STATUS_SYNTAX, "this '(' has no ')'");
    }
    return parser_report_unexpected(parser);
}

static Status parse_number(Parser *parser, Node **node)
{
    Status status = parser_add_node(parser, NODE_NUMBER, node);
    if (status == STATUS_OK) {
        status =
            literal_read(parser->token.word, (*node)->place, parser->settings, &(*node)->value);
    }
    return status == STATUS_OK ? parser_advance(parser) : status;
}

static Status parse_primary(Parser *parser, Node **node)
{
    if (at(parser, TOKEN_NUMBER)) {
        return parse_number(parser, node);
    }
    if (at(parser, TOKEN_NAME)) {
        return parse_name(parser, node);
    }
    if (!at(parser, TOKEN_OPEN)) {
        diagnose_missing_value(&parser->token);
        return STATUS_SYNTAX;
    }
    const Place open = parser->token.place;
    const Status status = parse_nested(parser, parse_expression, node);
    if (status != STATUS_OK) {
        return status;
    }
    (*node)->bracketed = true;
    return parse_closing(parser, open);
}

/* Puts a new node in the place of *node, which becomes its first operand. */
static Status wrap(Parser *parser, NodeKind kind, Node **node)
{
    Node *first = *node;
    const Status status = parser_add_node(parser, kind, node);
    if (status == STATUS_OK) {
        (*node)->operands = first;
    }
    return status;
}

static Status parse_unary(Parser *parser, Node **node)
{
    Status status;
    if (at_level(parser, LEVEL_SUM) || at_level(parser, LEVEL_UNARY)) {
        Builtin *apply = parser->token.op->operation.apply;
        if (apply == calc_add) {
            return parse_nested(parser, parse_unary, node);
        }
        if ((status = parser_add_node(parser, NODE_UNARY, node)) != STATUS_OK) {
            return status;
        }
        (*node)->unary = apply == calc_sub ? calc_neg : apply;
        return parse_nested(parser, parse_unary, &(*node)->operands);
    }
    if ((status = parse_primary(parser, node)) != STATUS_OK || !at_level(parser, LEVEL_POWER)) {
        return status;
    }
    Node *base = *node;
    status = wrap(parser, NODE_POWER, node);
    return status == STATUS_OK ? parse_nested(parser, parse_unary, &base->next) : status;
}

static Status parse_from_level(Parser *parser, Level loosest, Node **node);

/* Whether a chain is the likes of 1 << 64. Nobody reduces modulo 1, so it has only one reading. */
static bool is_built_from_bit(const Node *chain)
{
    const Node *first = chain->operands;
    return node_level(chain) < LEVEL_SUM && first->kind == NODE_NUMBER &&
           mp_cmp_d(&first->value, 1) == MP_EQ;
}

/* For a modulus that another `mod` follows. In a mod p * b mod p the operators' ranks make p * b
 * the modulus, but a reader sees a product of two residues. */
static Status check_inner_modulus(const Node *modulus)
{
    if (!node_is_open_chain(modulus) || is_built_from_bit(modulus)) {
        return STATUS_OK;
    }
    const Node *second = modulus->operands->next;
    const char *symbol = second->joiner->symbol;
    return report_at(second->joiner_place, STATUS_SYNTAX,
                     "'%s' between two 'mod's is ambiguous: add parentheses, as in "
                     "(a mod m) %s b mod n or a mod (m %s b) mod n",
                     symbol, symbol, symbol);
}

/* The congruence's own modulus follows a `mod` on either of its sides. */
static Status check_sides(const Node *left, const Node *right)
{
    const Status status =
        node_is_open_mod(left) ? check_inner_modulus(node_last_operand(left)) : STATUS_OK;
    return status == STATUS_OK && node_is_open_mod(right)
               ? check_inner_modulus(node_last_operand(right))
               : status;
}

/* Turns a == b into a congruence, from the "(mod" after it. */
static Status parse_modulus(Parser *parser, Node *comparison)
{
    Node *right = comparison->operands->next;
    const Place open = parser->token.place;
    Status status = check_sides(comparison->operands, right);
    if (status != STATUS_OK ||
        (status = parse_nested(parser, parse_expression, &right->next)) != STATUS_OK ||
        (status = parse_closing(parser, open)) != STATUS_OK) {
        return status;
    }
    comparison->kind = NODE_CONGRUENCE;
    right->next->joiner = &mod_operator;
    right->next->joiner_place = open;
    const Operator *next = parser_binary_operator(parser);
    if (next != NULL && next->level >= LEVEL_COMPARISON) {
        return report_at(parser->token.place, STATUS_SYNTAX,
                         "'(mod m)' ends the congruence: add parentheses");
    }
    return STATUS_OK;
}

/* Makes a congruence of a comparison that is one. After a sign of congruence, `mod m` can mean
 * nothing else, so there it needs no parentheses. */
static Status finish_comparison(Parser *parser, Node *comparison)
{
    Node *left = comparison->operands, *right = left->next;
    if (at(parser, TOKEN_MODULUS) && operator_tests_equality(right->joiner)) {
        return parse_modulus(parser, comparison);
    }
    if (!operator_needs_modulus(right->joiner)) {
        return STATUS_OK;
    }
    if (!node_is_open_mod(right) || node_count(right->operands) != 2) {
        return report_at(right->joiner_place, STATUS_SYNTAX,
                         "a congruence needs its modulus: write a %s b (mod m)",
                         right->joiner->symbol);
    }
    comparison->kind = NODE_CONGRUENCE;
    left->next = right->operands;
    left->next->joiner = right->joiner;
    left->next->joiner_place = right->joiner_place;
    return check_sides(left, left->next);
}

/* Makes *node the first operand of a chain of that level. */
static Status parse_chain(Parser *parser, Level level, Node **node)
{
    Node *last = *node;
    Status status = wrap(parser, NODE_CHAIN, node);
    const Operator *joiner;
    while (status == STATUS_OK && (joiner = parser_binary_operator(parser)) != NULL &&
           joiner->level == level) {
        const Place place = parser->token.place;
        /* C and Python disagree on 3 > 2 > 1, so either answer would mislead someone. */
        if (level == LEVEL_COMPARISON && last->joiner != NULL) {
            return report_at(place, STATUS_SYNTAX, "comparisons do not chain: add parentheses");
        }
        if (level == LEVEL_MOD && last->joiner != NULL &&
            (status = check_inner_modulus(last)) != STATUS_OK) {
            return status;
        }
        if ((status = parser_advance(parser)) != STATUS_OK ||
            (status = parse_from_level(parser, level + 1, &last->next)) != STATUS_OK) {
            return status;
        }
        last = last->next;
        last->joiner = joiner;
        last->joiner_place = place;
    }
    return status == STATUS_OK && level == LEVEL_COMPARISON ? finish_comparison(parser, *node)
                                                            : status;
}

/* An expression with no operator looser than `loosest`. */
static Status parse_from_level(Parser *parser, Level loosest, Node **node)
{
    Status status = parse_unary(parser, node);
    const Operator *next;
    while (status == STATUS_OK && (next = parser_binary_operator(parser)) != NULL &&
           next->level >= loosest) {
        status = parse_chain(parser, next->level, node);
    }
    return status;
}

/* Makes *node the condition of a choice. */
static Status parse_choice(Parser *parser, Node **node)
{
    Node *condition = *node;
    Status status;
    if ((status = wrap(parser, NODE_CHOICE, node)) != STATUS_OK ||
        (status = parse_nested(parser, parse_expression, &condition->next)) != STATUS_OK) {
        return status;
    }
    if (!at(parser, TOKEN_COLON)) {
        return report_at(parser->token.place, STATUS_SYNTAX, "expected the ':' of '?'");
    }
    return parse_nested(parser, parse_expression, &condition->next->next);
}

Status parse_expression(Parser *parser, Node **node)
{
    const Status status = parse_from_level(parser, LEVEL_LOOSEST, node);
    return status == STATUS_OK && at(parser, TOKEN_QUESTION) ? parse_choice(parser, node) : status;
}
