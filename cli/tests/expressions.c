/* Prints random expressions, each with the value that GMP gives it, after a tab.
 *
 *     expressions SEED COUNT
 *
 * An operand has parentheses only where it needs them, so precedence is tested too. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

enum {
    MAX_DEPTH = 5,
    MAX_LITERAL_BITS = 300,
    MAX_BASE_BITS = 2000,
    MAX_POWER = 6,
    MAX_SHIFT = 200
};

/* Loosest first. */
typedef enum {
    CHOICE,
    EITHER,
    BOTH,
    COMPARISON,
    MOD,
    OR,
    AND,
    SHIFT,
    SUM,
    PRODUCT,
    UNARY,
    POWER,
    ATOM
} Level;

typedef struct {
    char *text;
    Level level;
    mpz_t value;
    bool truncates;         /* it has an inexact /, which mod refuses */
    bool ends_in_operation; /* it is a mod b * c or the like, which another mod must not follow */
} Expression;

static gmp_randstate_t generator;

static unsigned long below(unsigned long bound)
{
    return gmp_urandomm_ui(generator, bound);
}

static void set_text(Expression *e, Level level, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    gmp_vasprintf(&text, format, arguments);
    va_end(arguments);
    free(e->text);
    e->text = text;
    e->level = level;
}

static void bind_at_least(Expression *e, Level level)
{
    if (e->level < level) {
        set_text(e, ATOM, "(%s)", e->text);
    }
}

static void discard(Expression *e)
{
    free(e->text);
    mpz_clear(e->value);
}

/* Appends an operator and its right operand, which is used up. The value is the caller's job. */
static void join(Expression *left, const char *symbol, Level level, Expression *right)
{
    bind_at_least(left, level == POWER || level == COMPARISON ? level + 1 : level);
    bind_at_least(right, level == POWER ? UNARY : level + 1);
    set_text(left, level, "%s %s %s", left->text, symbol, right->text);
    left->truncates |= right->truncates;
    discard(right);
}

static Expression small(unsigned long value)
{
    Expression e = {0};
    mpz_init_set_ui(e.value, value);
    set_text(&e, ATOM, "%lu", value);
    return e;
}

/* Long runs of ones and zeros, in any form that GMP can write. */
static Expression literal(void)
{
    Expression e = small(below(4));
    if (below(4) > 0) {
        mpz_rrandomb(e.value, generator, 1 + below(below(2) ? MAX_LITERAL_BITS : 8));
        static const char *const forms[] = {"%Zd", "0%Zd", "0x%Zx", "0X%ZX", "0o%Zo"};
        set_text(&e, ATOM, forms[below(sizeof forms / sizeof *forms)], e.value);
    }
    if (below(4) == 0) {
        const int radix = 2 + (int)below(61);
        char *digits = mpz_get_str(NULL, radix, e.value);
        set_text(&e, ATOM, below(2) ? "%d#%s" : "%d#\"%s\"", radix, digits);
        free(digits);
    }
    return e;
}

static void negate(Expression *e)
{
    bind_at_least(e, UNARY);
    set_text(e, UNARY, "-%s", e->text);
    mpz_neg(e->value, e->value);
}

static Expression expression(int depth);

static Expression nonzero(int depth)
{
    Expression e = expression(depth);
    while (mpz_sgn(e.value) == 0) {
        discard(&e);
        e = expression(depth);
    }
    return e;
}

static Expression unary(int depth)
{
    Expression e = expression(depth);
    const char symbol = "-+!~"[below(4)];
    bind_at_least(&e, UNARY);
    set_text(&e, UNARY, "%c%s", symbol, e.text);
    if (symbol == '-') {
        mpz_neg(e.value, e.value);
    } else if (symbol == '~') {
        mpz_com(e.value, e.value);
    } else if (symbol == '!') {
        mpz_set_ui(e.value, mpz_sgn(e.value) == 0);
    }
    return e;
}

/* The first three are the operators of a ring. */
enum { RING_OPERATORS = 3 };
static const struct Operator {
    const char *symbol;
    Level level;
    void (*apply)(mpz_ptr, mpz_srcptr, mpz_srcptr);
} operators[] = {
    {"+", SUM, mpz_add},        {"-", SUM, mpz_sub},        {"*", PRODUCT, mpz_mul},
    {"/", PRODUCT, mpz_tdiv_q}, {"%", PRODUCT, mpz_tdiv_r}, {"&", AND, mpz_and},
    {"|", OR, mpz_ior},
};

static Expression arithmetic(int depth)
{
    const struct Operator *op = &operators[below(sizeof operators / sizeof *operators)];
    const bool divides = op->apply == mpz_tdiv_q || op->apply == mpz_tdiv_r;
    Expression a = expression(depth), b = divides ? nonzero(depth) : expression(depth);
    a.truncates |= op->apply == mpz_tdiv_q && !mpz_divisible_p(a.value, b.value);
    op->apply(a.value, a.value, b.value);
    join(&a, op->symbol, op->level, &b);
    return a;
}

static Expression power(int depth)
{
    Expression a = expression(depth);
    Expression e = small(below(mpz_sizeinbase(a.value, 2) > MAX_BASE_BITS ? 2 : MAX_POWER));
    mpz_pow_ui(a.value, a.value, mpz_get_ui(e.value));
    join(&a, below(2) ? "^" : "**", POWER, &e);
    return a;
}

static Expression shift(int depth)
{
    Expression a = expression(depth), count = small(below(MAX_SHIFT));
    const bool left = below(2);
    (left ? mpz_mul_2exp : mpz_fdiv_q_2exp)(a.value, a.value, mpz_get_ui(count.value));
    join(&a, left ? "<<" : ">>", SHIFT, &count);
    return a;
}

static Expression condition(int depth)
{
    Expression a = expression(depth), b = expression(depth);
    const int order = mpz_cmp(a.value, b.value);
    const bool has_a = mpz_sgn(a.value) != 0, has_b = mpz_sgn(b.value) != 0;
    const struct Test {
        const char *symbol;
        Level level;
        bool holds;
    } tests[] = {
        {"==", COMPARISON, order == 0}, {"!=", COMPARISON, order != 0},
        {"<", COMPARISON, order < 0},   {"<=", COMPARISON, order <= 0},
        {">", COMPARISON, order > 0},   {">=", COMPARISON, order >= 0},
        {"&&", BOTH, has_a && has_b},   {"||", EITHER, has_a || has_b},
    };
    const struct Test *test = &tests[below(sizeof tests / sizeof *tests)];
    mpz_set_ui(a.value, test->holds);
    if (test->symbol[1] == '=' && test->symbol[0] != '<' && test->symbol[0] != '>') {
        bind_at_least(&b, MOD + 1); /* a == b mod m may be refused as a congruence */
    }
    join(&a, test->symbol, test->level, &b);
    return a;
}

static Expression choice(int depth)
{
    Expression test = expression(depth), yes = expression(depth), no = expression(depth);
    mpz_set(test.value, mpz_sgn(test.value) != 0 ? yes.value : no.value);
    bind_at_least(&test, EITHER);
    set_text(&test, CHOICE, "%s ? %s : %s", test.text, yes.text, no.text);
    test.truncates |= yes.truncates || no.truncates;
    discard(&yes);
    discard(&no);
    return test;
}

/* A function's argument is a plain integer even under mod. */
static Expression plain(int depth)
{
    Expression e = expression(depth);
    if (e.truncates) {
        set_text(&e, ATOM, "add(%s, 0)", e.text);
        e.truncates = false;
    }
    return e;
}

/* Its value is right only modulo m: the exponents are far too large for the integers. */
static Expression residue(int depth, const mpz_t m)
{
    if (depth <= 0 || below(5) == 0) {
        return plain(depth - 1);
    }
    Expression a = residue(depth - 1, m);
    if (below(2)) {
        const struct Operator *op = &operators[below(RING_OPERATORS)];
        Expression b = residue(depth - 1, m);
        op->apply(a.value, a.value, b.value);
        join(&a, op->symbol, op->level, &b);
    } else {
        Expression e = literal(), inverse = small(0);
        if (below(3) == 0 && mpz_invert(inverse.value, a.value, m)) {
            negate(&e);
        }
        discard(&inverse);
        mpz_powm(a.value, a.value, e.value, m);
        join(&a, "^", POWER, &e);
    }
    if (below(8) == 0) {
        negate(&a);
    }
    return a;
}

static Expression modular(int depth)
{
    Expression m = nonzero(depth / 2);
    if (mpz_sgn(m.value) < 0) {
        negate(&m);
    }
    Expression a = residue(depth, m.value);
    mpz_mod(a.value, a.value, m.value);
    if (a.ends_in_operation) {
        bind_at_least(&a, MOD + 1);
    }
    a.ends_in_operation = m.level > MOD && m.level < UNARY;
    join(&a, "mod", MOD, &m);
    return a;
}

static Expression congruence(int depth)
{
    Expression m = small(1 + below(6));
    Expression a = residue(depth, m.value), b = residue(depth, m.value);
    const bool asks_equal = below(2);
    mpz_set_ui(a.value, (mpz_congruent_p(a.value, b.value, m.value) != 0) == asks_equal);
    if (a.ends_in_operation) {
        bind_at_least(&a, MOD + 1); /* the congruence's modulus counts as another mod */
    }
    bind_at_least(&b, MOD + 1);
    join(&a, asks_equal ? "==" : "!=", COMPARISON, &b);
    set_text(&a, COMPARISON, "%s (mod %s)", a.text, m.text);
    discard(&m);
    return a;
}

static Expression expression(int depth)
{
    static Expression (*const kinds[])(int) = {unary,      arithmetic, arithmetic, arithmetic,
                                               arithmetic, power,      shift,      condition,
                                               choice,     modular,    congruence};
    if (depth <= 0 || below(8) == 0) {
        return literal();
    }
    return kinds[below(sizeof kinds / sizeof *kinds)](depth - 1);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: expressions SEED COUNT\n", stderr);
        return EXIT_FAILURE;
    }
    gmp_randinit_mt(generator);
    gmp_randseed_ui(generator, strtoul(argv[1], NULL, 10));
    for (unsigned long count = strtoul(argv[2], NULL, 10); count > 0; count--) {
        Expression e = expression(1 + (int)below(MAX_DEPTH));
        gmp_printf("%s\t%Zd\n", e.text, e.value);
        discard(&e);
    }
    gmp_randclear(generator);
    return EXIT_SUCCESS;
}
