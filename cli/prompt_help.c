#include "prompt_help.h"

#include "functions.h"
#include "help.h"
#include "nearest.h"
#include "report.h"

#include <string.h>

static const struct {
    const char *name, *text;
} summaries[] = {
    {"add", "The sum."},
    {"sub", "The difference."},
    {"mul", "The product."},
    {"sqr", "The square."},
    {"div", "The quotient, rounded toward zero, as / gives it."},
    {"rem", "The remainder, with the sign of the dividend, as % gives it."},
    {"fdiv", "The quotient, rounded down."},
    {"divmod", "Two values: the quotient, rounded down, and its remainder."},
    {"mod", "The residue in [0, m). Also an operator: g^a * y^b mod p."},
    {"neg", "The negation."},
    {"abs", "The magnitude."},
    {"sign", "-1, 0 or 1, as a is negative, zero or positive."},
    {"cmp", "-1, 0 or 1, as a is below, equal to or above b."},
    {"min", "The least argument."},
    {"max", "The greatest argument."},
    {"pow", "The power, for an exponent that is not negative."},
    {"root", "The nth root, rounded toward zero."},
    {"sqrt", "The square root, rounded down."},
    {"ilog", "The logarithm, rounded down."},
    {"addmod", "The sum modulo m."},
    {"submod", "The difference modulo m."},
    {"mulmod", "The product modulo m."},
    {"sqrmod", "The square modulo m."},
    {"exptmod", "The power modulo m. A negative exponent inverts the base."},
    {"powmod", "Another name for exptmod, the power modulo m."},
    {"invmod", "The inverse modulo m."},
    {"multiexp", "The product of the powers modulo m, in one pass."},
    {"sqrtmod", "The smaller square root modulo a prime."},
    {"crt", "The least solution of x = r1 (mod m1), ...; the moduli may share factors."},
    {"gcd", "The greatest common divisor."},
    {"lcm", "The least common multiple."},
    {"xgcd", "Three values: g, s and t, with g = gcd(a, b) = s*a + t*b."},
    {"jacobi", "The Jacobi symbol, for an odd and positive n."},
    {"kronecker", "The Kronecker symbol, which extends Jacobi's to every integer."},
    {"isprime", "1 for a prime, else 0, by the Baillie-PSW test."},
    {"nextprime", "The least prime above the argument."},
    {"prevprime", "The greatest prime below the argument."},
    {"issquare", "1 for a perfect square, else 0."},
    {"factorial", "The product of the numbers from 1 to n."},
    {"binomial", "The number of ways to choose k of n."},
    {"fib", "The nth Fibonacci number."},
    {"bits", "The number of bits in the magnitude."},
    {"digits", "The number of digits in the magnitude."},
    {"popcount", "The number of bits that are 1."},
    {"xor", "Bitwise exclusive or, on two's complement."},
    {"read", "The number in a file, which may hold white space and colons."},
    {"random", "A random number in [0, n)."},
    {"randbits", "A random number in [0, 2^b)."},
    {"randprime", "A random prime of exactly b bits."},
    {"assert", "An error if the argument is 0."},
};

void help_overview(void)
{
    fputs("Examples       p = 2^127 - 1;  f(x) = x^2 + 1;  3^-1 * f(5) mod p;  _ + 1\n"
          "Numbers        255  1_000  1e9  0xff  0o377  0b1010  36#zz  16#\"00:c3 a1\"\n"
          "Operators      ^  - + ! ~  * / %  + -  << >>  &  |  mod  == < ...  &&  ||  ?:",
          stdout);
    print_function_names();
    puts("'help NAME' describes a function. Ctrl-C ends a calculation; Ctrl-D leaves.");
}

static void describe(const Function *function)
{
    printf("%s(%s)\n", function->name, function->parameters);
    for (size_t i = 0; i < sizeof summaries / sizeof *summaries; i++) {
        if (strcmp(summaries[i].name, function->name) == 0) {
            printf("  %s\n", summaries[i].text);
        }
    }
}

void help_on(const Session *session, const char *name)
{
    const Function *function = function_find(name), *nearest = function_nearest(name);
    const char *definition = session_definition(session, name);
    if (definition != NULL) {
        puts(definition);
    } else if (function != NULL) {
        describe(function);
    } else if (nearest != NULL) {
        report(STATUS_SYNTAX, "no function '%.*s'; did you mean '%s'?", QUOTED_LENGTH, name,
               nearest->name);
    } else {
        report(STATUS_SYNTAX, "no function '%.*s'; 'help' lists them, and the operators",
               QUOTED_LENGTH, name);
    }
}
